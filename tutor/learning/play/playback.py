"""A filmed match, played out beat by beat for one viewer. Screens look through it, and so never hold a secret."""

from collections.abc import Callable, Mapping
from typing import Any

from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.picking import Picks, menu
from tutor.engine.records import Record, seen_by
from tutor.engine.viewers import Viewer
from tutor.games import load_coach


class Playback:
    def __init__(
        self, match: Match, viewer: Viewer, shown: int | None = None, pauses: Callable[[Record], bool] | None = None
    ) -> None:
        """`shown` counts the records, seen or not, that have been played out so far. None is all of them."""
        self._match, self.viewer = match, viewer
        self.shown = len(match.log) if shown is None else shown
        self._pauses = pauses or (lambda record: not record.quiet)
        #: The record at which play is paused, if it is.
        self.beat: Record | None = None

    @property
    def rulings(self) -> Mapping[str, str]:
        return dict(self._match.state.rulings)

    def next_beat(self, *, skipping: bool = False) -> None:
        """Pause at the next record that is worth it, or catch up with the match if there is none."""
        log, self.beat = self._match.log, None
        while self.shown < len(log) and self.beat is None:
            seen = log[self.shown].seen_by(self.viewer)
            self.shown += 1
            self.beat = seen if seen and (self.is_between_rounds or (not skipping and self._pauses(seen))) else None

    def skip(self) -> None:
        self.next_beat(skipping=True)

    @property
    def is_between_rounds(self) -> bool:
        """Whether the next record takes away a finished round's table, which nobody should miss."""
        frames = (self._match.frames or [])[max(self.shown - 1, 0) : self.shown + 1]
        return [*map(self._match.game.round_is_over, frames)] == [True, False]

    def previous_beat(self) -> None:
        seen = (entry.seen_by(self.viewer) for entry in self._match.log[: self.shown - bool(self.beat)])
        self.shown = max((index for index, entry in enumerate(seen) if entry and self._pauses(entry)), default=0)
        self.next_beat()

    def records(self) -> list[Record]:
        return seen_by(self._match.log[: self.shown], self.viewer)

    def view(self) -> Any:
        match = self._match
        state = match.frames[self.shown - 1] if self.beat and match.frames else match.state
        return match.game.view(state, self.viewer)

    def insights(self) -> list[Record]:
        return load_coach(self._match.game.id).insights(self.view())

    def menu(self, begun: Move | None = None) -> Picks:
        assert isinstance(self.viewer, Seat)
        return menu(self._match, self.viewer, begun)
