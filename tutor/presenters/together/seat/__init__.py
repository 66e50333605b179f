"""A game among devices, as a player, a watcher and the table's own screen see it."""
