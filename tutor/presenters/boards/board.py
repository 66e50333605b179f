"""What every board does."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from tutor.engine.moves import PASS, Piece, Seat
from tutor.engine.picking import Pick, Picks
from tutor.engine.records import Record
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.presenters.pages.host import Call
from tutor.presenters.pages.scene import Areas, Person, Phase, Ring, Scene
from tutor.presenters.pages.tiles import Tile
from tutor.wording.faces import FACES
from tutor.wording.glossary import glossary
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

V = TypeVar("V")


class Offered(NamedTuple):
    tile: Tile
    #: None for a card that is only held.
    pick: Pick | None


def piece_id(piece: Piece) -> str:
    return f"seat-{piece}" if isinstance(piece, Seat) else piece


def things_named(game_id: str, pieces: Collection[Piece]) -> set[str]:
    """The seats, cards and pictures that a scene is to mark."""
    return {*map(piece_id, pieces), *(f"{game_id}/{each}" for each in pieces if not isinstance(each, Seat))}


def face_at(seat: Seat) -> str:
    """The face of a player who has not picked one."""
    return FACES[seat % len(FACES)]


@cache
def _card(game_id: str, term: str) -> Tile:
    rule, names = rulebook(game_id).get(term), glossary(game_id)
    return Tile(
        names.name(term),
        kind="card",
        short=names.short(term),
        info=rule.text if rule else "",
        picture=f"{game_id}/{term}",
        rule=rule.id if rule else "",
    )


class Board(ABC, Generic[V]):
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.glossary = narrator, narrator.glossary

    @abstractmethod
    def layout(self, view: V, /) -> Ring | Areas: ...

    @abstractmethod
    def phase_of(self, view: V, /) -> str: ...

    @abstractmethod
    def tally(self, view: V, /) -> list[Words]: ...

    @abstractmethod
    def hand(self, view: V, /) -> list[Tile]: ...

    def is_dark(self, view: V, /) -> bool:
        return False

    def have_chosen(self, view: V, /) -> Collection[Seat]:
        """Who has made a choice that all make at once."""
        return ()

    def call(self, view: V, record: Record, /) -> Call | None:
        """What a host says aloud when this happens."""
        return None

    def scene(self, view: V) -> Scene:
        now, names = self.phase_of(view), self.glossary
        phases = [
            Phase(names.name(f"{phase}-phase"), names.short(f"{phase}-phase"), phase == now)
            for phase in load_game(self.narrator.game_id).phases
        ]
        scene = Scene(phases, self.tally(view), self.layout(view), self.hand(view), self.is_dark(view))
        faces = {piece_id(Seat(seat)): Person(face) for seat, face in enumerate(self.narrator.faces) if face}
        return scene.with_people(faces) if faces else scene

    def without_answers(self, scene: Scene, rule: str, /) -> Scene:
        """The scene less whatever it works out for the viewer, and less the figures that this rule sets."""
        return scene

    def offered(self, view: V, picks: Picks, /) -> list[Offered]:
        return [Offered(self.tile(view, pick, picks), pick) for pick in picks.options]

    def tile(self, view: V, pick: Pick, picks: Picks, /) -> Tile:
        move = pick.move
        if move.verb == PASS:
            return Tile(msg("Pass"))
        if move == picks.begun:
            return Tile(msg("That's all"))
        if not move.pieces:
            return Tile(self.glossary.verb(move.verb))
        piece = move.pieces[-1]
        if isinstance(piece, Seat):
            name = self.narrator.fact(piece)
            label = msg("{name} (you)", name=name) if piece == move.seat else name
            return Tile(label, kind="answer", piece=piece_id(piece))
        return self.card(piece)

    def card(self, term: str) -> Tile:
        return _card(self.narrator.game_id, term)
