"""The first screen, and the settings that are reached from it."""
