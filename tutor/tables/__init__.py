"""Table files: read, validate, play and write them, and put records into words."""
