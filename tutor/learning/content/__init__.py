"""Courses, packs, lessons and scenarios, as their files give them."""
