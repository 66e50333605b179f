"""All that one viewer may know of a room at one moment."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.game import AnyGame
from tutor.engine.jobs.coach import Advice
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.picking import Picks, menu
from tutor.engine.records import Record
from tutor.engine.viewers import PUBLIC, Witness
from tutor.games import has_job
from tutor.learning.play.bots import advice_for
from tutor.learning.play.playback import Beats
from tutor.learning.rooms.calls import Call
from tutor.learning.rooms.clock import Clock
from tutor.learning.rooms.seating import Seating

#: The decision of a power that may be asked for at any time.
ANY_TIME = -1


def talk_decision(own_moves: int) -> int:
    """Among devices, the number of a seat's next line, which no other choice shares."""
    return ANY_TIME - 1 - own_moves


class Beat(NamedTuple):
    record: Record
    #: The view that went with it. A game has hundreds, so each is made when it is wanted.
    view: Callable[[], Any]
    round_is_over: bool
    #: The table's own screen is not told this.
    is_secret: bool


def beats_of(match: Match, viewer: Witness, start: int, end: int | None = None) -> tuple[Beat, ...]:
    game, filmed = match.game, zip(match.log[start:end], (match.frames or ())[start:end], strict=True)
    return tuple(
        Beat(seen, partial(game.view, frame, viewer), game.round_is_over(frame), seen != entry.seen_by(PUBLIC))
        for entry, frame in filmed
        if (seen := entry.seen_by(viewer))
    )


@dataclass(frozen=True)
class Choice:
    #: It goes back to the room with the move. It changes only when this seat has moved.
    decision: int
    #: What can be picked first, or next after the move that has been begun.
    picks: Callable[[Move | None], Picks] = field(compare=False)
    #: From this seat's own view. None in a game that has no coach.
    advice: Callable[[], Advice | None] = field(compare=False)


def choice_at(still: Match, seat: Seat, decision: int, luck: Chance) -> Choice:
    """Nothing may be played on `still` afterwards."""
    is_coached = has_job(still.game.id, "coach")
    picks = cache(partial(menu, still, seat))
    return Choice(decision, picks, lambda: advice_for(still, seat, luck.copy()) if is_coached else None)


class Sight(NamedTuple):
    #: It rises only when something else here changes.
    version: int
    viewer: Witness
    rulings: Mapping[str, str]
    #: Those of them that were chosen for this game.
    house_rules: Mapping[str, str]
    seating: Seating
    view: Any
    beats: tuple[Beat, ...]
    #: How many of those were already history when the game was opened.
    history: int
    own_moves: int
    choice: Choice | None
    #: A power of this seat's that can be asked for now, and takes effect at its next moment.
    standing: Choice | None
    call: Call | None
    #: Whom the table waits for, unless that is a secret.
    waiting: tuple[Seat, ...]
    #: None until the game is over.
    winners: tuple[Seat, ...] | None
    #: From 1.
    round: int = 1
    #: The rest is for devices. The move that this seat has asked for with `standing`, until its moment comes.
    asked: Move | None = None
    #: What this seat can say, while the table talks. Nobody waits for it.
    floor: Choice | None = None
    #: Which of the beats every screen is now showing: a public one, and this viewer's own that go with it.
    playing: range = range(0)
    clock: Clock | None = None
    ready: frozenset[Seat] = frozenset()
    #: People for whom the wait has run out. A bot plays for them until they come back or say that they are ready.
    covered: frozenset[Seat] = frozenset()
    is_paused: bool = False
    #: Time has run out, so play stops after this round.
    last_round: int | None = None
    #: It has stopped there, and its `winners` are those who were leading.
    is_cut_short: bool = False

    @property
    def cue(self) -> int:
        """How many beats the room has released. A sight holds no others."""
        return len(self.beats)


class SightPlayback(Beats):
    """One viewer's place in the beats. It stays where it is when a newer sight is put in."""

    def __init__(self, game: AnyGame, sight: Sight, shown: int, pauses: Callable[[Record], bool]) -> None:
        super().__init__(game, sight.rulings, sight.viewer, shown, pauses)
        self.sight = sight

    def _log(self) -> list[Record]:
        return [beat.record for beat in self.sight.beats]

    def records(self) -> list[Record]:
        """A sight's are as its viewer sees them already."""
        return self._log()[: self.shown]

    def _round_is_over(self, index: int) -> bool:
        return self.sight.beats[index].round_is_over

    def view(self) -> Any:
        return self.sight.beats[self.shown - 1].view() if self.beat else self.sight.view

    def menu(self, begun: Move | None = None) -> Picks:
        assert self.sight.choice
        return self.sight.choice.picks(begun)
