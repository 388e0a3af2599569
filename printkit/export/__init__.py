"""A design's cards for somebody else's machine: a print service, a virtual table or a cutter."""
