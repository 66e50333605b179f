"""A file for each command. Only the one that is run is imported."""
