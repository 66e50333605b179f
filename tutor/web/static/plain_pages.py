"""Home, lessons and rules as pages that need no script: the app's own drawings, with links where they lead to one."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

from markupsafe import Markup

from tutor.i18n.voice import Voice
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.routes import Route
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE
from tutor.web.art import with_art
from tutor.web.drawing import Drawing, templates
from tutor.web.static.addresses import address_of
from tutor.wording.rulebook import rulebook

_ACTING = re.compile(r'<(button|a)(?: href="#")?([^<>]*)\sdata-act="(\d+)"([^<>]*)>(.*?)</\1>', re.S)


def _stacks(library: Library) -> Iterator[Sequence[Route]]:
    """Each page's route, after those that Back leads to."""
    yield []
    yield [routes.Lookup()]
    for course in library.courses():
        map_route = routes.Course(course.game if course.opening.is_shipped else "")
        yield [map_route]
        yield from ([map_route, routes.to(material)] for material in course.materials if material.kind == "lesson")
        if course.opening.is_shipped:
            yield from ([routes.Lookup(), routes.Rule(course.game, rule)] for rule in rulebook(course.game))


def _destinations(session: Session, drawing: Drawing) -> Iterator[tuple[Route | None, Voice]]:
    """Where each action leads, found by doing it."""
    stack, voice = session.nav.stack[:], session.voice
    for offer in drawing.offers:
        if offer.takes == "nothing":
            session.change(offer.action)
        has_moved = session.top is not stack[-1] or session.voice is not voice
        yield session.top.route if has_moved else None, session.voice
        session.nav.stack[:], session.voice = stack, voice


def _linked(html: str, here: str, leads: list[tuple[Route | None, Voice]]) -> str:
    def link(found: re.Match[str]) -> str:
        route, voice = leads[int(found[3])]
        if not (route and (address := address_of(route, voice.languages[0]))):
            return found[0]
        href = quote(posixpath.relpath(address, posixpath.dirname(here) or "."))
        # Two languages at once need the app. Without it, the link leads to the first of them.
        act = f' data-act="{found[3]}"' if voice.both else ""
        return f'<a href="{href}" data-plain{found[2]}{act}{found[4]}>{found[5]}</a>'

    return _ACTING.sub(link, html)


def plain_pages(library: Library, languages: list[str], about: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each page's address and text. The first language's home page is also the site's."""
    for language in languages:
        for stack in _stacks(library):
            session = Session(Progress(Store(None)), [language], library, ON_THE_SITE)
            for route in stack:
                session.change(session.nav.open, route)
            drawing = Drawing(session, session.page(), None)
            leads, address = list(_destinations(session, drawing)), address_of([routes.Home(), *stack][-1], language)
            for here in [str(address), *["index.html"] * (not stack and language == languages[0])]:
                body, root = _linked(with_art(drawing.html), here, leads), "../" * here.count("/") or "./"
                yield (
                    here,
                    templates().get_template("site.html").render(d=drawing, body=Markup(body), root=root, **about),
                )
