"""Playing with the real box, with the app as host."""
