"""Animals Frightening Night (動物夜怕怕), designed by 林傑森. There is a file for each phase."""

from tutor.games.animals_night.game import AnimalsNight

GAME = AnimalsNight()
