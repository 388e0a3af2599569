"""The workshop in the browser: a server for this machine alone, and in `page/` what the browser runs."""
