"""The teacher's screens for units, which the code calls plans."""
