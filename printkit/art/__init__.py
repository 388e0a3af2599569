"""Drawing in two manners, watercolour and woodcut, with no page and no card."""
