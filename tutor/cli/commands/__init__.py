"""A file for each command. Heavy imports are inside `run`."""
