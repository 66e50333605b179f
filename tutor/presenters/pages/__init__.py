"""The kinds of page, which are all that a renderer knows."""
