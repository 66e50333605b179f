"""The `tabletop-tutor` command, with a table that takes no time over its beats, and a short race at Animals Night."""

import sys

from tutor.cli import main
from tutor.games.animals_night.rules.animals import SEED
from tutor.learning.rooms import clock
from tutor.learning.rooms.conductor import Conductor

if __name__ == "__main__":
    # A beat of no length would begin no talk.
    Conductor._seconds = lambda conductor, record: 0.01 * (record.key in conductor._game.talk_after)
    clock.WINDOW_SECONDS = clock.THINKING_SECONDS = 0.01
    for target in SEED["targets"]:
        target["points"] = 2
    sys.exit(main(sys.argv[1:]))
