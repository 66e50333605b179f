"""What every screen of a room's game shares: the coach, rules met for the first time, the result and the review."""

from collections.abc import Iterable

from tutor.engine.moves import Seat
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.sight import Sight, SightPlayback
from tutor.presenters import routes
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.coaching import coach_hints
from tutor.presenters.practice.review import ReviewPresenter
from tutor.presenters.session import Session, opens
from tutor.presenters.table.table import TablePresenter

#: For so many of a player's moves, they are reminded of the coach.
FIRST_CHOICES = 3


class KnownRules:
    """How well the learner knew each rule when the game was opened, and which they have met since."""

    def __init__(self, session: Session, game_id: str) -> None:
        self._mastery = Mastery(session.progress, game_id)
        self.levels = self._mastery.levels()

    def is_new(self, rule: str) -> bool:
        return self.levels[rule] is Level.NEW

    def meet(self, rules: Iterable[str]) -> None:
        if new := {rule: Level.MET for rule in rules if self.is_new(rule)}:
            self.levels |= new
            self._mastery.meet(new)


class RoomPresenter(TablePresenter):
    playback: SightPlayback
    room: Room

    @property
    def sight(self) -> Sight:
        return self.playback.sight

    def as_table_file(self) -> str | None:
        return self.room.export()

    def hints(self) -> list[Hint]:
        if not self.is_choosing() or not self.sight.choice or not (given := self.sight.choice.advice()):
            return []
        return coach_hints(self.narrator, given)

    def coach_reminder(self) -> tuple[Words, Mood]:
        is_early = self.is_coached and self.sight.own_moves < FIRST_CHOICES
        return msg("At any choice, Hint gives the coach's advice.") if is_early else "", "aside"

    def note_on(self, rule: str) -> tuple[Words, Mood]:
        told = rule_hint(self.narrator.game_id, rule, self.sight.house_rules.get(rule))
        return msg("A new rule. {rule}", rule=told.words), "hint"

    def result_for(self, seat: Seat | None) -> tuple[Words, Mood]:
        result = self.narrator.in_full(self.sight.beats[-1].record)
        has_won = seat in (self.sight.winners or ())
        return (Sentences([msg("You win!"), result]), "triumph") if has_won else (result, "right")

    def review(self) -> ReviewPresenter | None:
        raise NotImplementedError

    def review_buttons(self) -> list[Tile]:
        return [Tile(msg("Review the game"), lambda: self.session.nav.open(routes.Review()))] * self.is_coached

    def export(self) -> None:
        if text := self.room.export():
            self.news = Lines(self.session.give(self.narrator.game_id, ".toml", text.encode()))


@opens(routes.Review)
def open_review(session: Session) -> ReviewPresenter | None:
    return beneath.review() if isinstance(beneath := session.top, RoomPresenter) else None
