"""The design folder of a pack of playing cards."""
