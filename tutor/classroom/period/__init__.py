"""The lesson that a class is having now, and its parts."""
