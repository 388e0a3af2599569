"""What a design folder holds once it has been read: plain, immutable values."""
