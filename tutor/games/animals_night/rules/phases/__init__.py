"""A file for each phase, their order, and what the powers share."""
