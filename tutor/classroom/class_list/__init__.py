"""The teacher's list of a class: reading it as it was saved or pasted, and bringing it into the roster."""
