"""Zombie Town (殭屍小鎮), designed by Toto Tsai. There is a file for each phase."""

from tutor.games.zombie_town.game import ZombieTown

GAME = ZombieTown()
