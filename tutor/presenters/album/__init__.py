"""What a learner has collected, and the puzzle of the day."""
