"""Going through a period of a unit with a class, part by part."""
