""" "What will happen?" An author says what to ask about; the answer and the options come from the engine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NewType

from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.position import KeyPath
from tutor.engine.records import Record
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.files.reading import Reader
from tutor.games import load_coach, load_teaching
from tutor.i18n import Words, msg, msg_in
from tutor.tables.expect import look_up
from tutor.tables.notation import Notation
from tutor.tables.playing import comes_after_the_round, play_moves
from tutor.wording.narrator import Narrator
from tutor.wording.values import value_words

OPTIONS = 4
NO_PLAYER, UNSURE = msg("No player"), msg("Cannot tell")
_ALLOWED = {True: msg_in("it is allowed", "yes"), False: msg_in("it is not allowed", "no")}


#: A key of a seat or of the table, as the game lists them.
FieldKey = NewType("FieldKey", str)


class Topic(StrEnum):
    """What can be asked about besides the value of a field."""

    TURN = "turn"
    WINNERS = "winners"
    ALLOWED = "allowed"
    WHO = "who"


@dataclass(frozen=True)
class Question:
    about: Topic | FieldKey
    seat: Seat | None = None
    #: Ask how many cards there are, not which.
    count: bool = False
    move: Move | None = None
    #: For "who": the role to find, from what `seat` knows.
    role: str = ""
    #: Wrong numbers that the author wants among the options.
    offered: tuple[int, ...] = ()

    @property
    def plays_on(self) -> bool:
        """Whether it asks about what is to come, not about the table as it stands."""
        return self.about not in (Topic.ALLOWED, Topic.WHO)

    def _view(self, match: Match) -> Any:
        return match.game.view(match.state, PUBLIC if self.seat is None else self.seat)

    def value(self, match: Match) -> Any:
        """The answer, if the match stands where the question is judged."""
        if self.move:
            return not comes_after_the_round(match, self.move) and play_moves(match.fork(), [self.move]) is None
        if self.role:
            holders = load_teaching(match.game.id).holders(self._view(match), self.role)
            seats = [holder for holder in holders if isinstance(holder, Seat)]
            return NO_PLAYER if not seats else seats[0] if len(holders) == 1 else UNSURE
        if self.about is Topic.WINNERS:
            return list(match.state.winners)
        table = match.game.table(match.game.view(match.state, ALL_SECRETS))
        value = look_up(match.game, table, self.about, self.seat)
        if self.about is Topic.TURN:
            return match.state.seats[match.state.names.index(value)]
        if self.count:
            return len(value)
        return sorted(value) if isinstance(value, list) else value

    def words(self, narrator: Narrator, value: Any) -> Words:
        return _ALLOWED[value] if self.move else value_words(narrator, value)

    def records(self, match: Match) -> list[Record]:
        """What the engine says of a question that does not play on."""
        if self.role:
            return load_coach(match.game.id).insights(self._view(match))
        trial = match.fork()
        refusal = play_moves(trial, [self.move]) if self.move else None
        if self.move and not refusal and comes_after_the_round(match, self.move):
            return [match.game.objection(match.state, self.move)]
        return [refusal.record] if refusal else trial.log

    def options(self, match: Match, answer: Any, chance: Chance) -> list[Any]:
        """The answer among plausible others. "Nothing changes" is always one of them."""
        if self.role:
            return [*(seat for seat in match.state.seats if seat != self.seat), NO_PLAYER, UNSURE]
        if isinstance(answer, bool):
            return [True, False]
        if isinstance(answer, Seat):
            return list(match.state.seats)
        before = self.value(match)
        if isinstance(answer, int):
            lowest = max(0, answer - 1 - chance.below(2))
            nearby = sorted(range(lowest, lowest + OPTIONS), key=lambda number: abs(number - answer))
            return sorted(_distinct([answer, *self.offered, before, *nearby])[:OPTIONS])
        if self.about is Topic.WINNERS:
            living = [seat for seat in match.state.seats if not match.game.is_out(match.state, seat)]
            pairs = [sorted(chance.shuffled(living)[:2]) for _ in range(2 * (len(answer) > 1))]
            return sorted(
                _distinct([*([seat] for seat in living), [], answer, *pairs]), key=lambda seats: (len(seats), seats)
            )
        if isinstance(answer, list):
            near = [[*cards[:n], *cards[n + 1 :]] for cards in (before, answer) for n in range(len(cards))]
            longer = sorted([*answer, *[card for card in before if card not in answer][:1]])
            return chance.shuffled(_distinct([answer, before, longer, *chance.shuffled(near), []])[:OPTIONS])
        field = match.game.seat_fields[self.about]
        others = [None] if field.blank and (answer or before) else chance.shuffled(field.choices)
        return chance.shuffled(_distinct([answer, *([before] if before else []), *others])[:OPTIONS])


def _distinct(values: list[Any]) -> list[Any]:
    return [value for index, value in enumerate(values) if value not in values[:index]]


def read_question(reader: Reader, notation: Notation, you: Seat | None, path: KeyPath, value: object) -> Question:
    game = notation.game
    ask = reader.table(path, value, ("about", "seat", "count", "move", "role", "offer"))
    seat = reader.seat((*path, "seat"), ask["seat"]) if "seat" in ask else None
    fields = (
        game.seat_fields
        if "seat" in ask
        else {key: game.table_fields[key] for key in ("turn", "deck", "discard") if key in game.table_fields}
    )
    word = reader.word(
        (*path, "about"), ask.get("about", ""), [*fields, *([] if "seat" in ask else ["winners", "allowed", "who"])]
    )
    about = Topic(word) if word in list(Topic) and "seat" not in ask else FieldKey(word or "")
    count = bool(reader.flag((*path, "count"), ask.get("count", False)))
    if count and about and (about not in fields or fields[about].kind != "words"):
        reader.complain((*path, "count"), msg("Only a list of cards can be counted."))
    if about == "deck" and not count:
        reader.complain((*path, "about"), msg("The deck is secret, so ask only for its size. Add count = true."))
    move = notation.read(reader, (*path, "move"), ask.get("move", "")) if about is Topic.ALLOWED else None
    if about is Topic.WHO:
        return Question(about, you, role=reader.word((*path, "role"), ask.get("role", ""), game.roles) or "")
    offered = [reader.number(place, number) for place, number in reader.items((*path, "offer"), ask.get("offer", []))]
    return Question(about, seat, count, move, offered=tuple(number for number in offered if number is not None))
