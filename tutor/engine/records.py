"""What the rules say about each thing that they decide. Words are put on it when it is shown."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from tutor.engine.moves import Seat
from tutor.engine.viewers import ALL_SECRETS, PUBLIC, Onlooker, Viewer

# A string is the id of a card or the like, and a tuple is a list of such facts.
Fact: TypeAlias = "Seat | int | str | Phrase | tuple[Fact, ...]"


class Phrase(NamedTuple):
    """A sentence in the game's explanations, by its key, and the facts that fill it."""

    key: str
    facts: Mapping[str, Fact]


def phrase(key: str, /, **facts: Fact) -> Phrase:
    return Phrase(key, facts)


def names(ids: Iterable[Fact]) -> tuple[Fact, ...]:
    """A list that is read out name by name, in order, where a plain tuple of cards would be counted."""
    return tuple(zip(ids))


class Record(NamedTuple):
    """A change to the table, a telling non-event, or a refusal."""

    rule: str
    key: str
    facts: Mapping[str, Fact]
    see: tuple[str, ...] = ()
    #: Keys of further sentences in the reason.
    also: tuple[str, ...] = ()
    #: Routine enough that a screen need not pause for it.
    quiet: bool = False
    #: A refusal that only says "not now", and so gives way to a more specific one.
    vague: bool = False
    #: Who may know.
    audience: tuple[Seat, ...] | Literal[Onlooker.PUBLIC] = PUBLIC
    #: What the other seats learn instead, if anything.
    cover: "Record | None" = None

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.rule, *self.see)

    def only_for(self, *seats: Seat, cover: "Record | None" = None) -> "Record":
        return tuple.__new__(Record, (*self[:-2], seats, cover))

    def seen_by(self, viewer: Viewer) -> "Record | None":
        """This record as a viewer knows it, with nothing else attached."""
        if self.audience is PUBLIC:
            return self
        if viewer is ALL_SECRETS or viewer in self.audience:
            return self._replace(audience=PUBLIC, cover=None)
        return self.cover and self.cover.seen_by(viewer)


def record(
    rule: str,
    key: str,
    /,
    *,
    see: Iterable[str] = (),
    also: Iterable[str] = (),
    quiet: bool = False,
    vague: bool = False,
    **facts: Fact,
) -> Record:
    if see:
        see = dict.fromkeys(see)
        see.pop(rule, None)
    # Quicker than calling the class, and a game makes hundreds.
    return tuple.__new__(Record, (rule, key, facts, tuple(see), tuple(also), quiet, vague, PUBLIC, None))


def seen_by(records: Iterable[Record], viewer: Viewer) -> list[Record]:
    return [seen for entry in records if (seen := entry.seen_by(viewer))]


def fired(records: Iterable[Record]) -> set[str]:
    return {rule for entry in records for rule in entry.rules}
