"""The teacher's own lessons and scenarios, and their editors."""
