"""Handouts, as pages to print."""
