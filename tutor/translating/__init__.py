"""Extracts messages from the sources and keeps the catalogues in step with them."""
