"""Drafting, recording and proving lessons and scenarios."""
