"""How a class is doing."""
