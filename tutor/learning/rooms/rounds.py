"""Where a game's rounds begin, and where it stops if time runs out. Its rules know nothing of that."""

from bisect import bisect_left

from tutor.engine.match import Match
from tutor.engine.moves import SEATS
from tutor.engine.viewers import PUBLIC


class Rounds:
    """Places are in the log of a filmed match, which may be running ahead of the screens."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.last: int | None = None
        self._found: list[int] = []
        self._read = 1

    @property
    def _starts(self) -> list[int]:
        """Of the second round and those after it."""
        frames, begins = self._match.frames or (), self._match.game.begins_round
        self._found += [at for at in range(self._read, len(frames)) if begins(frames[at - 1], frames[at])]
        self._read = max(self._read, len(frames))
        return self._found

    def at(self, cue: int) -> int:
        """Which round is showing, from 1, when so much has been released."""
        return 1 + bisect_left(self._starts, cue)

    def is_ahead_of(self, cue: int) -> bool:
        return self.at(cue) <= len(self._starts)

    @property
    def are_up(self) -> bool:
        """Whether the match has gone past its last round."""
        return self.last is not None and self.last <= len(self._starts)

    @property
    def end(self) -> int:
        """How much may be released."""
        return self._starts[self.last - 1] if self.last and self.are_up else len(self._match.log)

    def played(self) -> Match:
        """The match without the round that there was no time for. Whoever was leading has then won it."""
        match, game, end = self._match, self._match.game, self.end
        if not (self.are_up and match.frames):
            return match
        cut = Match(game, match.frames[end - 1].copy())
        cut.first_frame, cut.frames = match.first_frame, match.frames[:end]
        cut.log, cut.moves = match.log[:end], match.moves
        points = game.points(game.view(cut.state, PUBLIC))
        cut.state.end_game(tuple(SEATS[at] for at, each in enumerate(points) if each == max(points)))
        return cut
