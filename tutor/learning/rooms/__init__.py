"""Whole games: the room that owns one, who sits in it, and what each viewer sees."""
