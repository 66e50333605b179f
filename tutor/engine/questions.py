"""A question about the rules, as a game is given it, and the game's answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from tutor.engine.records import Fact, Phrase, Record


class Query(NamedTuple):
    #: Each word that matters, in order: its sort, such as "weapon" or "number", and the id or number that it gives.
    words: Sequence[tuple[str, str]]
    #: The value of every switch.
    rulings: Mapping[str, str]
    #: How many are at the asker's table, if that is known.
    players: int | None = None
    #: The life of each character there.
    lives: Mapping[str, int] = {}
    #: The asker's own role, if they have a seat.
    asker: str = ""

    @property
    def is_about_two_people(self) -> bool:
        """As in "can Mei kill my Cop?", where what holds for one player's own cards would be the wrong answer."""
        mine, others = self.named("me", "my"), set(self.named("role")) - {self.asker}
        return bool(mine and (self.named("we") or (others and not self.fits(".* <as> <role> .*"))))

    def fits(self, *shapes: str, ignoring: Sequence[str] = ()) -> bool:
        """A shape is a regular expression over the sorts of all the words, in which `<sort>` stands for one word."""
        sorts = "".join(f"<{sort}>" for sort, _ in self.words if sort not in ignoring)
        return any(re.fullmatch(re.sub(r"(<\w+>)", r"(?:\1)", shape.replace(" ", "")), sorts) for shape in shapes)

    def named(self, *sorts: str) -> list[str]:
        return [value for sort, value in self.words if sort in sorts]

    def count_of(self, *materials: str) -> int | None:
        """The number that stands before one of these sorts of word."""
        pairs = zip(self.words, self.words[1:], strict=False)
        return next(
            (int(value) for (sort, value), (material, _) in pairs if sort == "number" and material in materials), None
        )


class Answer(NamedTuple):
    rule: str
    #: The exact question that is answered, from the game's asking.toml. Its `role` says whom it is about.
    question: Phrase
    #: Sentences from the same file, and records, whose reasons are given.
    parts: Sequence[Phrase | Record]
    #: Which of that question's replies comes first. Only if it also replies to the words that were typed.
    reply: Literal["yes", "yes-if-passed", "no"] | None = None


class Worked(NamedTuple):
    """The answer to one question of a family in the game's answers/ folder."""

    #: The key, or keys, of the family's sentences.
    says: str | Sequence[str]
    yes: bool | None = None
    #: What fills those sentences, besides the slots.
    facts: Mapping[str, Fact] = {}
    #: The position that shows it, under the keys of a table file, with its `expect`.
    table: Mapping[str, Any] | None = None
    #: If it is not the family's own.
    rule: str = ""
