"""A class: its roster, reports and handouts."""
