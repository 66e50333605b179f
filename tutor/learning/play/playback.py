"""Play shown beat by beat to one viewer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tutor.engine.game import AnyGame
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.picking import Picks, menu
from tutor.engine.records import Record, seen_by
from tutor.engine.state import State
from tutor.engine.viewers import Viewer
from tutor.games import load_coach


class Beats(ABC):
    """What a table screen looks through. A subclass says where the records and views come from."""

    def __init__(
        self, game: AnyGame, rulings: Mapping[str, str], viewer: Viewer, shown: int, pauses: Callable[[Record], bool]
    ) -> None:
        self.game, self.rulings, self.viewer, self._pauses = game, rulings, viewer, pauses
        #: How many records have been played out so far.
        self.shown = shown
        #: The record at which play is paused, if it is.
        self.beat: Record | None = None

    @abstractmethod
    def _log(self) -> Sequence[Record]: ...

    @abstractmethod
    def _round_is_over(self, index: int) -> bool: ...

    @abstractmethod
    def view(self) -> Any: ...

    @abstractmethod
    def menu(self, begun: Move | None = None) -> Picks: ...

    def next_beat(self, *, skipping: bool = False) -> None:
        """Pause at the next record that is worth it, or catch up with the game if there is none."""
        log, self.beat = self._log(), None
        while self.shown < len(log) and self.beat is None:
            seen = log[self.shown].seen_by(self.viewer)
            self.shown += 1
            self.beat = seen if seen and (self._ends_round(log) or (not skipping and self._pauses(seen))) else None

    def skip(self) -> None:
        self.next_beat(skipping=True)

    @property
    def is_between_rounds(self) -> bool:
        """Whether the next record takes away a finished round's table, which nobody should miss."""
        return self._ends_round(self._log())

    def _ends_round(self, log: Sequence[Record]) -> bool:
        return 0 < self.shown < len(log) and self._round_is_over(self.shown - 1) and not self._round_is_over(self.shown)

    def previous_beat(self) -> None:
        seen = (entry.seen_by(self.viewer) for entry in self._log()[: self.shown - bool(self.beat)])
        self.shown = max((index for index, entry in enumerate(seen) if entry and self._pauses(entry)), default=0)
        self.next_beat()

    def records(self) -> list[Record]:
        return seen_by(self._log()[: self.shown], self.viewer)

    def to_come(self) -> list[Record]:
        return seen_by(self._log()[self.shown :], self.viewer)

    def insights(self) -> list[Record]:
        return load_coach(self.game.id).insights(self.view())


class Playback(Beats):
    """Of a filmed match that the screen itself may hold: a scenario, a drill, or a game that is over."""

    def __init__(
        self,
        match: Match,
        viewer: Viewer,
        shown: int | None = None,
        pauses: Callable[[Record], bool] = lambda record: not record.quiet,
    ) -> None:
        """`shown` counts records whether they are seen or not. None is all of them."""
        shown = len(match.log) if shown is None else shown
        super().__init__(match.game, dict(match.state.rulings), viewer, shown, pauses)
        self._match = match
        #: The table to show instead, while what has been played on it is held back.
        self.still: State | None = None

    def _log(self) -> Sequence[Record]:
        return self._match.log

    def _round_is_over(self, index: int) -> bool:
        return self._match.frames is not None and self.game.round_is_over(self._match.frames[index])

    def view(self) -> Any:
        match = self._match
        if self.still is not None:
            return self.game.view(self.still, self.viewer)
        return self.game.view(match.frames[self.shown - 1] if self.beat and match.frames else match.state, self.viewer)

    def menu(self, begun: Move | None = None) -> Picks:
        assert isinstance(self.viewer, Seat)
        return menu(self._match, self.viewer, begun)
