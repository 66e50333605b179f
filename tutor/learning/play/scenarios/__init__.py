"""Playing a scenario, with its hints and verdicts, and showing one as slides."""
