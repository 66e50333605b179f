"""Things that are saved as they are played."""
