"""The design folder of a Puff kit."""
