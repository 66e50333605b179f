"""The things that a translator can set out to finish, and how far along each is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import chain
from typing import Literal, NamedTuple

from tutor.games import game_ids
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import load_catalogue
from tutor.learning.content.course import Chapter, Material, course, has_teach
from tutor.presenters import routes
from tutor.presenters.box.host import TITLE as BOX
from tutor.presenters.one_game import TEACH
from tutor.presenters.translator import contents
from tutor.presenters.translator.hearing import Needed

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
    kind: Literal["guided game", "scenario", "lesson", "chapter", "box", "screens", "found"]
    game: str
    title: Words = field(compare=False)
    #: Where a learner plays it. What a search found has no route, id or game.
    route: routes.Route | None
    contents: Callable[[], Iterable[Needed]] = field(compare=False)
    #: A chapter's.
    parts: Sequence["Piece"] = field(default=(), compare=False)

    @property
    def leaves(self) -> Sequence["Piece"]:
        return self.parts or [self]

    @cached_property
    def needs(self) -> dict[Needed, None]:
        """A set that keeps its order."""
        return dict.fromkeys(self.contents())


OF_EVERY_GAME = [
    Piece("menus", "screens", "", msg("The menus"), routes.Home(), contents.of_menus),
    Piece("lookup", "screens", "", msg("Looking up rules"), routes.Lookup(), contents.of_lookup),
]


def _of_material(material: Material) -> Piece:
    name = f"{material.game}/{material.path.name.removesuffix('.toml')}"
    is_opening = material == course(material.game).opening
    needs = partial(contents.of_lesson if material.kind == "lesson" else contents.of_scenario, material)
    route = routes.to(material)
    return Piece(name, "guided game" if is_opening else material.kind, material.game, material.title, route, needs)


def _of_chapter(game: str, chapter: Chapter) -> Piece:
    parts = list(map(_of_material, chapter.materials))

    def needs() -> Iterable[Needed]:
        return chain.from_iterable(part.needs for part in parts)

    return Piece(f"{game}/{chapter.folder.name}", "chapter", game, chapter.title, parts[0].route, needs, parts)


@cache
def outline(game: str) -> list[Piece]:
    """The guided game, the box, practice, the teach, and the chapters after the guided game's own."""
    opening, *chapters = (_of_chapter(game, chapter) for chapter in course(game).chapters)
    box = Piece(f"{game}/box", "box", game, BOX, routes.Box(game), partial(contents.of_box, game))
    practice = partial(contents.of_practice, game)
    teach = Piece(f"{game}/teach", "screens", game, TEACH, routes.Teach(game), partial(contents.of_teach, game))
    return [
        *opening.parts,
        *[box] * (game in game_ids("hosting")),
        Piece(f"{game}/practice", "screens", game, msg("Practice"), routes.Practice(game), practice),
        *[teach] * has_teach(game),
        *chapters,
    ]


def all_pieces() -> list[Piece]:
    outlines = [piece for game in game_ids("teaching") for piece in outline(game)]
    return [*(each for piece in outlines for each in (piece, *piece.parts)), *OF_EVERY_GAME]


def piece_named(name: str) -> Piece | None:
    return next((piece for piece in all_pieces() if piece.id == name), None)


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


def tally(needs: Iterable[Needed], language: str) -> Tally:
    done = [is_done(needed, language) for needed in needs]
    return Tally(sum(done), len(done))
