"""Zombie Town (殭屍小鎮), designed by Toto Tsai."""
