"""A game with real cards. It is what the table has entered, played through the game's hosting script."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from tutor.engine.game import AnyGame
from tutor.engine.jobs.changes import Changes, Moment, Person, Seating
from tutor.engine.jobs.hosting import Choice, Prompt, Script
from tutor.engine.position import Position
from tutor.games import load_hosting

T = TypeVar("T")
#: How many corrections and changes can be undone. Each holds a copy of the game.
MOST_REVISIONS = 10
#: In pages, with room to spare.
_LONGEST_ROUND = 200


class Answered(NamedTuple):
    prompt: Prompt
    choice: Choice
    seating: Seating


class Frontier(NamedTuple):
    """Where the game had got to when an earlier answer was changed."""

    key: str
    round: int


#: Keeps the answers of the set-up until it is over, though the table is correcting none.
_SETTING_UP = Frontier("", 0)


class Entries(NamedTuple):
    """The whole of a game."""

    #: Of each person who has played.
    names: tuple[str, ...]
    seed: int
    #: As the game began.
    seating: Seating
    rulings: Mapping[str, str]
    #: Each is under its prompt's key, and counts for as long as it is one that the prompt allows.
    answers: Mapping[str, str]
    frontier: Frontier | None = None
    seats: Sequence[tuple[Moment, Seating]] = ()
    rules: Sequence[tuple[Moment, Mapping[str, str]]] = ()
    totals: Sequence[tuple[Moment, tuple[Person, int]]] = ()
    #: Rounds before this one were answered for a host that remembered no zombies, face-up cards or counts.
    remembers_from: int = 0


class Revision(NamedTuple):
    """A correction or a change, for Undo."""

    before: Entries
    #: How many pages into the game it left the table.
    depth: int


class HostedGame:
    def __init__(self, game: AnyGame, entries: Entries, revisions: Sequence[Revision] = ()) -> None:
        self.game, self.revisions = game, list(revisions)
        self._replay(entries)

    @classmethod
    def begin(cls, game: AnyGame, position: Position) -> "HostedGame":
        return cls(
            game, Entries(position.names, position.seed, tuple(range(len(position.names))), position.rulings, {})
        )

    @property
    def is_over(self) -> bool:
        return not self.prompt.choices

    @property
    def is_going_over(self) -> bool:
        """A correction has left something to be asked again."""
        return self.entries.frontier not in (None, _SETTING_UP) and not self.is_over

    @property
    def can_undo(self) -> bool:
        return bool(self.path or self.revisions)

    @property
    def names(self) -> tuple[str, ...]:
        """By seat, on the present page."""
        return self.names_of(self.changes.seating)

    @property
    def players(self) -> tuple[str, ...]:
        return self.names_of(self.seating)

    @property
    def rulings(self) -> Mapping[str, str]:
        return self.entries.rules[-1][1] if self.entries.rules else self.entries.rulings

    @property
    def seating(self) -> Seating:
        """As the table last gave it. It may be waiting for the next round or turn."""
        return self.entries.seats[-1][1] if self.entries.seats else self.entries.seating

    def names_of(self, seating: Seating) -> tuple[str, ...]:
        return tuple(self.entries.names[person] for person in seating)

    def _from_the_start(self) -> tuple[Script[None], Changes]:
        entries = self.entries
        changes = Changes(entries.seating, entries.seats, entries.rules, entries.totals, entries.remembers_from)
        position = Position.new_game(self.names_of(entries.seating), entries.seed, entries.rulings)
        return load_hosting(self.game.id)(position, changes), changes

    def _replay(self, entries: Entries) -> None:
        self.entries = entries
        self._script, self.changes = self._from_the_start()
        self.prompt = next(self._script)
        self.path: list[Answered] = []
        self._go_on()

    def _go_on(self) -> None:
        while choice := self._allowed(self.entries.answers.get(self.prompt.key)):
            self.path.append(Answered(self.prompt, choice, self.changes.seating))
            self.changes.close()
            self.prompt = self._script.send(choice.value)
        if self._has_caught_up():
            used = {each.prompt.key: each.choice.value for each in self.path}
            self.entries = self.entries._replace(frontier=None, answers=used)

    def _has_caught_up(self) -> bool:
        mark = self.entries.frontier
        if mark is None or self.prompt.key == mark.key or self.prompt.round > mark.round:
            return True
        return self.prompt.round == mark.round and self.is_going_over and not self._leads_back_to(mark)

    def _leads_back_to(self, mark: Frontier) -> bool:
        """A correction can take away the very page that the game was on, so the rest of the round is tried out."""
        script, changes = self._from_the_start()
        prompt = next(script)
        for answered in self.path:
            changes.close()
            prompt = script.send(answered.choice.value)
        for _ in range(_LONGEST_ROUND):
            if prompt.key == mark.key or prompt.key in self.entries.answers or not prompt.choices:
                return True
            if prompt.round > mark.round:
                break
            changes.close()
            prompt = script.send(next(each.value for each in prompt.choices if not each.refusal))
        return False

    def _allowed(self, value: str | None) -> Choice | None:
        return next((each for each in self.prompt.choices if each.value == value and not each.refusal), None)

    def answer(self, value: str) -> None:
        finishes_correction = self.is_going_over and self._is_just_revised
        self.entries = self.entries._replace(answers={**self.entries.answers, self.prompt.key: value})
        self._go_on()
        if finishes_correction:
            self.revisions[-1] = self.revisions[-1]._replace(depth=len(self.path))

    @property
    def _is_just_revised(self) -> bool:
        return bool(self.revisions) and len(self.path) <= self.revisions[-1].depth

    def undo(self) -> None:
        """Take back the last thing done: a correction, a change, or the last page that waited for the table."""
        answers = dict(self.entries.answers)
        while not self._is_just_revised:
            if self.path:
                del answers[(prompt := self.path.pop().prompt).key]
                if prompt.is_automatic:
                    continue
            return self._replay(self.entries._replace(answers=answers))
        return self._replay(self.revisions.pop().before)

    def revise(self, entries: Entries) -> None:
        if entries != (before := self.entries):
            self._replay(entries)
            self.revisions = [*self.revisions, Revision(before, len(self.path))][-MOST_REVISIONS:]

    def _going_over(self) -> Entries:
        """The later answers are kept, and used again wherever they still fit."""
        return self.entries._replace(frontier=self.entries.frontier or Frontier(self.prompt.key, self.prompt.round))

    def correct(self, key: str, value: str) -> None:
        if self.entries.answers.get(key, value) != value:
            self.revise(self._going_over()._replace(answers={**self.entries.answers, key: value}))

    def change_rules(self, rulings: Mapping[str, str]) -> None:
        """From now on."""
        self.revise(self.entries._replace(rules=_with(self.entries.rules, self.changes.rules.now, rulings)))

    def with_rules_from_the_start(self) -> Entries:
        return self._going_over()._replace(rulings=self.rulings, rules=())

    def set_total(self, person: Person, total: int) -> None:
        now = self.changes.totals.now
        kept = [each for each in self.entries.totals if each[0] <= now]
        self.revise(self.entries._replace(totals=[*kept, (now, (person, total))]))

    def seat(self, people: Sequence[tuple[Person | None, str]]) -> None:
        """Clockwise, each with their name from now on. A newcomer has no number yet."""
        entries, names, numbers = self.entries, list(self.entries.names), []
        for person, name in people:
            numbers.append(len(names) if person is None else person)
            names[numbers[-1] : numbers[-1] + 1] = [name]
        entries, seating = entries._replace(names=tuple(names)), tuple(numbers)
        if seating == self.seating:
            self.revise(entries)
        elif self.prompt.round:
            self.revise(entries._replace(seats=_with(entries.seats, self.changes.seats.now, seating)))
        else:
            # Nothing is played yet. Other people need other cards, so the pages that lay them out come again.
            are_same = set(seating) == set(entries.seating)
            answers = {each.prompt.key: each.choice.value for each in self.path if are_same or each.prompt.is_entry}
            self.revise(entries._replace(seating=seating, seats=(), answers=answers, frontier=_SETTING_UP))


def _with(changes: Sequence[tuple[Moment, T]], now: Moment, change: T) -> list[tuple[Moment, T]]:
    """It replaces one that was made at the same moment."""
    return [*(each for each in changes if each[0] < now), (now, change)]
