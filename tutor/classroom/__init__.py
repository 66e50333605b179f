"""A class: its roster, the server that pupils join, reports and handouts."""
