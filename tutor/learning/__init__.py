"""The course, scenarios, the lookup and progress."""
