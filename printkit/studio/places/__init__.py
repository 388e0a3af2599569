"""What the server does for each place of the page."""
