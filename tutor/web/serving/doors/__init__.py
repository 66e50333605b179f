"""Who may come in: the join form, the code, and what a class and a party each ask besides."""
