"""What `printkit new` writes for Goldige Ziffer: a design that is ready to edit."""
