"""Friends with a device each: who is there, their seats, and the games that they play one after another."""
