"""The teacher's screens for a class that plays at tables."""
