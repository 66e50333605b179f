"""What `check` proves of courses, scenarios, lessons and units."""
