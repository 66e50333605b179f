"""Whole games, their reviews, drills and the map."""
