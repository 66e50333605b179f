"""A file for each phase, their order, and the cards and skills that are played in them."""
