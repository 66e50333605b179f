"""The things that a translator can set out to finish, and the messages that a learner can meet in each."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import tutor
from tutor.folders import LESSONS, SEEDS, store_path
from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import load_catalogue
from tutor.learning.content.course import Chapter, Material, course
from tutor.presenters import routes
from tutor.presenters.box.host import TITLE as BOX
from tutor.presenters.routes import Route
from tutor.presenters.translator.box_walk import BoxWalk
from tutor.presenters.translator.hearing import Needed
from tutor.presenters.translator.scenario_walk import ScenarioWalk
from tutor.presenters.translator.walking import Meeting, Way, walk_lesson

FORMAT = 1
#: In the order met.
Needs = dict[Needed, Way]
WAYS = {
    Way.STRAIGHT: msg("On the way through, hints included"),
    Way.ASTRAY: msg("After a mistake or another choice"),
    Way.ASKING: msg("In the rules and other screens that open from it"),
    Way.FOUND: msg("Found by your search"),
}
KINDS = {
    "guided game": msg("First game"),
    "scenario": msg("Scenario"),
    "lesson": msg("Lesson"),
    "chapter": msg("Chapter"),
}


@dataclass(frozen=True)
class Piece:
    #: As it is typed at the command line.
    id: str
    kind: Literal["guided game", "scenario", "lesson", "chapter", "box", "found"]
    game: str
    title: Words = field(compare=False)
    #: Where a learner plays it. What a search found has no route, id or game.
    route: Route | None
    #: A chapter has parts, and anything else a walk.
    parts: Sequence["Piece"] = field(default=(), compare=False)
    walk: Callable[[], Iterable[Meeting]] = field(default=tuple, compare=False)

    @property
    def leaves(self) -> Sequence["Piece"]:
        return self.parts or [self]


_KNOWN: dict[Piece, Needs] = {}


def _of_material(material: Material) -> Piece:
    is_lesson, is_opening = material.kind == "lesson", material == course(material.game).opening
    kind: Literal["guided game", "scenario", "lesson"] = "guided game" if is_opening else material.kind
    name, route = f"{material.game}/{material.path.name.removesuffix('.toml')}", routes.to(material)
    walk: Callable[[], Iterable[Meeting]] = (
        partial(walk_lesson, material) if is_lesson else partial(ScenarioWalk, material)
    )
    return Piece(name, kind, material.game, material.title, route, walk=walk)


def _of_chapter(game: str, chapter: Chapter) -> Piece:
    parts = list(map(_of_material, chapter.materials))
    return Piece(f"{game}/{chapter.folder.name}", "chapter", game, chapter.title, parts[0].route, parts)


@cache
def outline(game: str) -> list[Piece]:
    """The guided game, the companion, and the chapters after the guided game's own."""
    opening, *chapters = (_of_chapter(game, chapter) for chapter in course(game).chapters)
    box = Piece(f"{game}/box", "box", game, BOX, routes.Box(game), walk=partial(BoxWalk, game))
    return [*opening.parts, box, *chapters]


def all_pieces() -> list[Piece]:
    return [each for game in game_ids() for piece in outline(game) for each in (piece, *piece.parts)]


def piece_named(name: str) -> Piece | None:
    return next((piece for piece in all_pieces() if piece.id == name), None)


@cache
def _edition() -> str:
    """It changes with any file that could change a walk."""
    paths = sorted([*Path(tutor.__file__).parent.rglob("*.py"), *SEEDS.rglob("*.toml"), *LESSONS.rglob("*.*")])
    stamps = [(path.name, (stat := path.stat()).st_size, stat.st_mtime_ns) for path in paths]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def _cached_at(piece: Piece) -> Path:
    return store_path().parent / "pieces" / f"{piece.id}.json"


def _read(path: Path) -> Needs:
    saved = json.loads(path.read_bytes())
    if (saved["format"], saved["edition"]) != (FORMAT, _edition()):
        raise ValueError(path)
    return {Needed(*needed): Way(way) for *needed, way in saved["messages"]}


def _keep(piece: Piece, needs: Needs, path: Path) -> None:
    messages = [[*needed, way] for needed, way in needs.items()]
    _KNOWN[piece] = needs
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"format": FORMAT, "edition": _edition(), "messages": messages}), "utf-8")


def _kept(leaf: Piece) -> Needs | None:
    if leaf not in _KNOWN:
        with suppress(OSError, ValueError, KeyError, TypeError):
            _KNOWN[leaf] = _read(_cached_at(leaf))
    return _KNOWN.get(leaf)


def _played(leaf: Piece) -> Iterator[Meeting]:
    """A walk that is followed to its end is kept."""
    needs, path = Needs(), _cached_at(leaf)
    for meeting in leaf.walk():
        needs[meeting.heard.needed] = meeting.way
        yield meeting
    if leaf.id:
        _keep(leaf, needs, path)


def each_need(piece: Piece) -> Iterator[tuple[Needed, Way]]:
    """It is played only if it has not been before, and only as far as is asked."""
    met = set()
    for leaf in piece.leaves:
        kept = _kept(leaf)
        for needed, way in kept.items() if kept else ((each.heard.needed, each.way) for each in _played(leaf)):
            if needed not in met:
                met.add(needed)
                yield needed, way


def is_counted(piece: Piece) -> bool:
    return all(map(_kept, piece.leaves))


def is_done(needed: Needed, language: str) -> bool:
    found = load_catalogue(language, needed.domain).get(needed.key)
    return found is not None and found.plural == needed.plural


class Tally(NamedTuple):
    done: int
    total: int

    @property
    def left(self) -> int:
        return self.total - self.done

    @property
    def words(self) -> Words:
        """Rounded down, so that 100% is all of it."""
        percent = 100 * self.done // self.total
        return msg("{number}% ({done} of {count})", number=percent, done=self.done, count=self.total)


def tally_of(needs: Iterable[Needed], language: str) -> Tally:
    done = [is_done(needed, language) for needed in needs]
    return Tally(sum(done), len(done))


def tally(piece: Piece, language: str) -> Tally:
    return tally_of((needed for needed, _ in each_need(piece)), language)


class PieceStatus(NamedTuple):
    playable: list[Piece]
    #: Of the rest, the one with the fewest messages left.
    nearest: Piece | None


def standing(pieces: Sequence[Piece], language: str) -> PieceStatus:
    """A walk is given up once it lacks as many as the nearest so far. Lessons are quickest, so they set the mark."""
    whole, nearest, fewest = set(), None, None
    for piece in sorted((piece for piece in pieces if not piece.parts), key=lambda piece: piece.kind != "lesson"):
        lacking = (needed for needed, _ in each_need(piece) if not is_done(needed, language))
        left = len(list(islice(lacking, fewest)))
        if not left:
            whole.add(piece)
        elif left != fewest:
            nearest, fewest = piece, left
    return PieceStatus([piece for piece in pieces if whole.issuperset(piece.leaves)], nearest)


class Showing:
    """Where each message of a piece is first met. Pages cannot be kept on disk, so it plays as far as it is asked."""

    def __init__(self, piece: Piece) -> None:
        self._walks = dict[Piece, Iterator[Meeting]]()
        self._leaves = {needed: leaf for leaf in piece.leaves[::-1] for needed, _ in each_need(leaf)}
        self._met: dict[Needed, Meeting] = {}

    def __getitem__(self, needed: Needed) -> Meeting:
        leaf = self._leaves[needed]
        if leaf not in self._walks:
            self._walks[leaf] = iter(leaf.walk())
        while needed not in self._met:
            meeting = next(self._walks[leaf])
            if self._leaves.get(meeting.heard.needed) == leaf:
                self._met[meeting.heard.needed] = meeting
        return self._met[needed]
