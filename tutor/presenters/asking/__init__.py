"""A question for the whole class, and Eyes up, as the tablets have them."""
