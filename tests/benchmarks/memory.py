"""The app's resident memory over a long session of lessons, games, drills, lookups and language switches."""

import tempfile

from tests.benchmarks.speed import TUTOR
from tests.pty_app import DOWN, END, ENTER, ESCAPE, F1, F2, F3, F4, HOME, RIGHT, UP, launched

LAPS = 100


def lap(number):
    game, play = [HOME, *[DOWN] * 4 * (number % 2)], [ENTER, ENTER, ENTER, F3, RIGHT, ENTER]
    practice, leave = [*game, DOWN, DOWN, ENTER, END, UP], [ESCAPE] * 4
    yield from [*game, DOWN, ENTER, DOWN * (2 * number + 1), ENTER, *play * 4, F2, F4, *leave, ESCAPE]
    yield from [*practice, UP, ENTER, ENTER, *play * 10, *leave]
    yield from [*practice, ENTER, *[ENTER] * 10, *leave]
    yield from [F1, *f"誰會被咬 who wins {number}", ENTER, *leave]


def report():
    with tempfile.TemporaryDirectory() as home, launched(TUTOR, home) as terminal:
        sizes, keys = [], 0
        for number in range(LAPS):
            for key in lap(number):
                terminal.type(key)
                # Alone, an Escape is known for what it is only after a tenth of a second.
                terminal.read(0.2)
                while terminal.read(0.12 if key == ESCAPE else 0.004):
                    pass
                keys += 1
            sizes.append(terminal.megabytes)
    quarters = ", ".join(f"{max(sizes[start : start + LAPS // 4]):.0f}" for start in range(0, LAPS, LAPS // 4))
    yield f"the most in each quarter of {keys:,} keys: {quarters} MB"
