"""The teacher's screens for one class."""
