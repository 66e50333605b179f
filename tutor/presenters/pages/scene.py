"""A table as one viewer sees it. A game's board describes it once, and each renderer draws it."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum, auto
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from tutor.i18n import Words
from tutor.presenters.pages.tiles import Tile, Tone

Fate: TypeAlias = Literal["", "fed", "eaten"]


class Presence(StrEnum):
    """What everyone may know of how a player stands with the table."""

    HERE = ""
    CHOSEN = auto()
    AWAITED = auto()
    #: A bot plays for them meanwhile.
    AWAY = auto()


class Person(NamedTuple):
    #: A picture. Without one, the seat keeps the face that goes with its number.
    face: str = ""
    presence: Presence = Presence.HERE


class SeatNote(NamedTuple):
    """A few words beside a seat."""

    words: Words
    tone: Tone = Tone.PLAIN
    #: Signs that stand on either side of the words, in every language.
    before: str = ""
    after: str = ""
    #: The card or place that it is about.
    card: Tile | None = None
    is_strong: bool = False
    #: It may be left out, or given in one language, where room is short.
    is_minor: bool = False
    #: The same as a whole sentence, where the words alone are terse.
    meaning: Words = ""
    #: The same as so many of one picture.
    pile: tuple[str, int] | None = None
    #: The words are the points just won.
    is_gain: bool = False


class SeatedPlayer(NamedTuple):
    piece: str
    name: Words
    is_you: bool
    has_turn: bool
    is_winner: bool
    role: Tile | None
    life: int
    full_life: int
    #: What lies in front of them, and what to say if nothing does.
    cards: Sequence[Tile]
    without_cards: Words
    notes: Sequence[SeatNote]
    face: str = ""
    presence: Presence = Presence.HERE
    #: The host's words are about them, or about a card of theirs.
    is_noted: bool = False

    @property
    def is_out(self) -> bool:
        """Someone who has yet to pick a character has no life either."""
        return self.role is not None and not self.life


class Ring(NamedTuple):
    """Players round a table, clockwise from the viewer, each with cards in front of them."""

    players: Sequence[SeatedPlayer]
    #: What lies face up away from the seats, and whether the viewer will need it.
    middle: Sequence[Words]
    middle_matters: bool


class Member(NamedTuple):
    """A player, or a card that belongs to nobody."""

    piece: str
    name: Words
    #: None if the viewer does not know it.
    role: Tile | None
    is_revealed: bool
    votes: int
    #: None for a card that belongs to nobody.
    score: int | None = None
    is_you: bool = False
    is_winner: bool = False
    notes: Sequence[SeatNote] = ()
    face: str = ""
    presence: Presence = Presence.HERE
    #: The viewer sees them with their eyes open in the night.
    is_awake: bool = False
    #: How the round ended for them, if one of them ate another.
    fate: Fate = ""
    is_noted: bool = False
    #: What they have just said aloud.
    says: Words = ""


class Area(NamedTuple):
    title: Words
    members: Sequence[Member]
    tone: Tone = Tone.QUIET
    sign: str = ""
    picture: str = ""
    tally: Words = ""
    #: What is going on there, if anything.
    activity: Words = ""


class Areas(NamedTuple):
    """Players who move between places."""

    places: Sequence[Area]
    #: Those whose place the viewer does not know.
    elsewhere: Area
    #: The score that wins, unless the viewer is being asked for it.
    target: int | None
    roster: Words
    roles: Sequence[Tile]
    #: The picture for a role that the viewer does not know.
    card_back: str
    talk: Sequence[Words]
    known: Sequence[Words]
    sky: Literal["dusk", "night", "dawn"] = "dusk"

    @property
    def members(self) -> list[Member]:
        return [member for area in (*self.places, self.elsewhere) for member in area.members]


_Player = TypeVar("_Player", SeatedPlayer, Member)


def _as_people(players: Sequence[_Player], people: Mapping[str, Person]) -> list[_Player]:
    return [
        each._replace(face=person.face or each.face, presence=person.presence)
        if (person := people.get(each.piece)) is not None
        else each
        for each in players
    ]


def noted(tile: Tile, things: Collection[str]) -> Tile:
    """`things` are pictures and pieces."""
    return tile._replace(is_noted=True) if tile.picture in things or tile.piece in things else tile


def _noted_player(player: SeatedPlayer, things: Collection[str]) -> SeatedPlayer:
    cards = [noted(card, things) for card in player.cards]
    notes = [note._replace(card=note.card and noted(note.card, things)) for note in player.notes]
    is_noted = player.piece in things or bool(player.role and player.role.picture in things)
    return player._replace(cards=cards, notes=notes, is_noted=is_noted)


def _noted_member(member: Member, things: Collection[str]) -> Member:
    return member._replace(is_noted=member.piece in things or bool(member.role and member.role.picture in things))


class Phase(NamedTuple):
    name: Words
    short: Words
    is_now: bool


class Scene(NamedTuple):
    phases: Sequence[Phase]
    #: A few figures to stand beside the phases.
    tally: Sequence[Words]
    layout: Ring | Areas
    #: What the viewer holds.
    hand: Sequence[Tile]
    is_dark: bool

    def noting(self, things: Collection[str]) -> "Scene":
        """With these pictures and pieces marked, wherever the viewer can see them."""
        layout, hand = self.layout, [noted(tile, things) for tile in self.hand]
        if isinstance(layout, Ring):
            players = [_noted_player(player, things) for player in layout.players]
            return self._replace(layout=layout._replace(players=players), hand=hand)
        *places, elsewhere = (
            area._replace(members=[_noted_member(member, things) for member in area.members])
            for area in (*layout.places, layout.elsewhere)
        )
        return self._replace(layout=layout._replace(places=places, elsewhere=elsewhere), hand=hand)

    @property
    def own_role(self) -> Tile | None:
        players = self.layout.players if isinstance(self.layout, Ring) else self.layout.members
        return next((each.role for each in players if each.is_you), None)

    def with_people(self, people: Mapping[str, Person]) -> "Scene":
        """With the faces and the presence of those who sit at it, by their seats' pieces."""
        layout = self.layout
        if isinstance(layout, Ring):
            return self._replace(layout=layout._replace(players=_as_people(layout.players, people)))
        *places, elsewhere = (
            area._replace(members=_as_people(area.members, people)) for area in (*layout.places, layout.elsewhere)
        )
        return self._replace(layout=layout._replace(places=places, elsewhere=elsewhere))
