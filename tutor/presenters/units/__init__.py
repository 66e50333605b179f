"""The teacher's screens for units."""
