"""Playing scenarios, whole games and drills, with hints and verdicts."""
