"""Records and positions put into words: the glossary, the narrator and the rulebook."""
