"""A course, and its lessons and scenarios."""
