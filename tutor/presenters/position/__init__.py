"""Positions that are no game: setting one up, playing it out, and watching one that proves an answer."""
