"""What there is to learn, the ways to play it, and what a learner has done."""
