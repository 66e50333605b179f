"""The `tabletop-tutor` command, with a table that takes no time over its beats."""

import sys

from tutor.cli import main
from tutor.learning.rooms import clock
from tutor.learning.rooms.conductor import Conductor
from tutor.web.serving import ticker

if __name__ == "__main__":
    seconds = Conductor._seconds
    Conductor._seconds = lambda conductor, record: seconds(conductor, record) / 1000
    clock.WINDOW_SECONDS = clock.THINKING_SECONDS = 0.01
    # This would otherwise be the length of every beat.
    ticker.TICK = 0.01
    sys.exit(main(sys.argv[1:]))
