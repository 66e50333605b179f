"""A lesson, from its Markdown to the parts that a renderer draws."""
