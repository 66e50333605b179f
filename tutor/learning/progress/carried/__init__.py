"""Progress that travels as a file."""
