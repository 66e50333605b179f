"""How long things take among devices. No length here may depend on a secret."""

from typing import Literal, NamedTuple

#: A beat that is not quiet, unless its game gives it a length.
BEAT_SECONDS = 2.5
#: A call, whoever holds the power or if nobody does. A round of five has four at most.
WINDOW_SECONDS = 3.5
#: What bots are given to think in, so that how long they really take never shows.
THINKING_SECONDS = 0.4
TALK_SECONDS = 60.0
#: A finished round stays on the table for so long.
ROUND_SECONDS = 20.0
#: Someone who is here may take this long over a choice. Then, or at once if they are away, the visible wait begins.
IDLE_SECONDS = 45.0
AWAY_SECONDS = 15.0


class Clock(NamedTuple):
    """A countdown that every screen shows. Talk, and the pause after a round, end early when all are ready."""

    kind: Literal["talk", "window", "away", "round"]
    #: On the clock that `Room.tick` is given.
    ends: float
    seconds: float


class Stopwatch:
    """A game's own time, which starts at its first tick and stands still while the game does."""

    def __init__(self) -> None:
        self.now, self.has_started, self._offset = 0.0, False, 0.0

    def tick(self, now: float, *, is_running: bool) -> None:
        if is_running and self.has_started:
            self.now = now - self._offset
        else:
            self._offset, self.has_started = now - self.now, True

    def outside(self, moment: float) -> float:
        return moment + self._offset
