"""What `printkit new` writes: a design that is ready to edit."""
