"""A class playing whole games at several tables."""
