"""Goes through pages as a learner would, and notes each message where it is first met."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from tutor.i18n import SOURCE_LANGUAGE
from tutor.learning.content.course import Material
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.pages.page import Body, Page
from tutor.presenters.pages.text import ReadingPage
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE
from tutor.presenters.translator.hearing import Heard, Needed, on_page


class Way(StrEnum):
    """How a message is come upon, the likeliest first."""

    STRAIGHT = auto()
    ASTRAY = auto()
    ASKING = auto()
    #: By a translator's search, and not in play.
    FOUND = auto()


class Meeting(NamedTuple):
    heard: Heard
    way: Way
    page: Page[Body]


class _OursAlone(Library):
    def reload(self, *, surely: bool = False) -> None:
        """A teacher's pack would make the walk differ from one computer to the next."""


class Walk:
    """It has a session of its own, so nobody's progress is touched."""

    def __init__(self) -> None:
        self.session = Session(Progress(Store(None)), [SOURCE_LANGUAGE], _OursAlone(), ON_THE_SITE)
        self.way = Way.STRAIGHT
        self._met: set[Needed] = set()

    def page(self) -> Page[Body]:
        return self.session.fresh_page()

    def hear(self, page: Page[Body], *, log_from: int = 0) -> Iterator[Meeting]:
        for heard in on_page(page, log_from=log_from):
            if (needed := heard.needed) not in self._met:
                self._met.add(needed)
                yield Meeting(heard, self.way, page)

    def behind(self, action: Action) -> Page[Body]:
        """The page that an action opens, which is then closed again."""
        depth = len(self.session.nav.stack)
        action()
        page = self.page()
        del self.session.nav.stack[depth:]
        return page


def walk_lesson(material: Material) -> Iterator[Meeting]:
    walk = Walk()
    walk.session.nav.open(routes.to(material))
    yield from walk.hear(page := walk.page())
    assert isinstance(page.body, ReadingPage)
    assert page.body.follow
    walk.way = Way.ASKING
    for link in (link for link in material.lesson.links if link.startswith("rule:")):
        yield from walk.hear(walk.behind(partial(page.body.follow, link)))
