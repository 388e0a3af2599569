"""Drawing in the manner of a woodcut that was coloured through stencils."""
