"""What `new` makes of a designer's table. It starts in `layouts/custom/start.py`, since it tries the cards out."""
