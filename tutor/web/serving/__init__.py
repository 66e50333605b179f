"""All of our HTTP: the class server, and the one for this computer's own browser."""
