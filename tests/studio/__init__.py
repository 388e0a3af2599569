"""A package, so that its tests share one browser, which ends before any other test starts."""
