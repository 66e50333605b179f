"""Table files: their notation, and playing, judging and writing them."""
