"""What `new` makes of a table. `start_custom` is in `kinds/custom_start.py`, since it draws the cards to try them."""
