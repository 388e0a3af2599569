"""A deck: its faces and back, its box, and the sheet that says what it is."""
