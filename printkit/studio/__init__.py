"""The workshop in the browser: a server for this machine alone, and in `page/` what the browser runs.

The page is plain ES modules with no build step, one for each place in `page/places/`, which `places/` answers. It
builds its forms from the columns and keys that a kind declares. The server draws every card and plays every move.
"""
