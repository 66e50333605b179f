"""What every screen of a room's game shares: the coach, rules met for the first time, the result and the review."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.moves import Piece, Seat
from tutor.i18n import Lines, Listing, Sentences, Words, msg
from tutor.learning.play.scenarios.hints import Hint, rule_hint
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.sight import Sight, SightPlayback
from tutor.presenters import routes
from tutor.presenters.aid import aid_tool
from tutor.presenters.pages.page import Tool
from tutor.presenters.pages.table import Mood
from tutor.presenters.pages.tiles import Tile
from tutor.presenters.practice.coaching import coach_hints
from tutor.presenters.practice.review import ReviewPresenter
from tutor.presenters.session import Session, opens
from tutor.presenters.table.table import TablePresenter

#: For so many of a player's moves, they are reminded of the coach.
FIRST_CHOICES = 2


class KnownRules:
    """The rules that were new to the learner when the game was opened, and those of them that it has taught."""

    def __init__(self, session: Session, game_id: str) -> None:
        self._mastery = Mastery(session.progress, game_id)
        self._new = {rule for rule, level in self._mastery.levels().items() if level is Level.NEW}
        self._unmet = set(self._new)
        #: By the number of the player's choice.
        self._taught: dict[int, str] = {}

    def meet(self, rules: Iterable[str]) -> None:
        if new := self._unmet.intersection(rules):
            self._unmet -= new
            self._mastery.meet(new)

    def taught_at(self, choice: int, mattering: Iterable[str]) -> str:
        """One rule at most for a choice, and the same however often that choice is come back to."""
        if choice not in self._taught:
            untaught = self._new.difference(self._taught.values())
            self._taught[choice] = next((rule for rule in mattering if rule in untaught), "")
        return self._taught[choice]


class RoomPresenter(TablePresenter):
    playback: SightPlayback
    room: Room
    _known: KnownRules

    @property
    def sight(self) -> Sight:
        return self.playback.sight

    def tools(self) -> list[Tool]:
        return [*super().tools(), *aid_tool(self.session, self.narrator.game_id)]

    def as_table_file(self) -> str | None:
        return self.room.export()

    def hints(self) -> list[Hint]:
        if not self.is_choosing() or not self.sight.choice or not (given := self.sight.choice.advice()):
            return []
        return coach_hints(self.narrator, given)

    def new_card(self) -> str:
        """One that matters to this choice and is new to the player: their own role, or else one that they can pick."""
        if not (self.sight.choice and self.is_choosing()) or self.playback.beat or self.is_picking:
            return ""
        return self._known.taught_at(self.sight.own_moves, self._cards_that_matter())

    def _cards_that_matter(self) -> Iterator[str]:
        game = self.room.game
        if role := self.scene().own_role:
            yield role.rule
        offered = (tile.rule for tile, _ in self.offered(self.playback.menu()) if tile.is_pickable)
        yield from (rule for rule in offered if rule in game.card_types and rule not in game.roles)

    def pointed_at(self) -> Sequence[Piece]:
        return [card] if (card := self.new_card()) else []

    def at_a_choice(self, *, has_hints: bool = True) -> tuple[Words, Mood]:
        if card := self.new_card():
            return rule_hint(self.narrator.game_id, card, self.sight.house_rules.get(card)).words, ""
        is_early = has_hints and self.is_coached and self.sight.own_moves < FIRST_CHOICES
        return msg("Stuck? Ask for a hint.") if is_early else "", "aside"

    def result_for(self, seat: Seat | None) -> tuple[Words, Mood]:
        if self.sight.is_cut_short:
            return self._leading(seat)
        result = self.narrator.in_full(self.sight.beats[-1].record)
        has_won = seat in (self.sight.winners or ())
        return (Sentences([msg("You win!"), result]), "triumph") if has_won else (result, "right")

    def _leading(self, seat: Seat | None) -> tuple[Words, Mood]:
        leaders = self.sight.winners or ()
        names = Listing([self.narrator.fact(each) for each in leaders])
        if len(leaders) > 1:
            result = msg("Time is up. {names} share the lead.", names=names)
        elif seat in leaders:
            result = msg("Time is up. You are in the lead!")
        else:
            result = msg("Time is up. {name} is in the lead.", name=names) if leaders else msg("Time is up.")
        return result, "triumph" if seat in leaders else "right"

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
