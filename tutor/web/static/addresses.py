"""The places that are also plain pages, and the address of each within the site."""

from pathlib import PurePosixPath

from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.routes import Route
from tutor.web.text import language_tag

#: Stands in an address for the id of a pack, which is no part of what its lessons are called.
_PACK = "pack"


def address_of(route: Route, language: str) -> str | None:
    match route.written:
        case ("home",):
            page = "index"
        case ("lookup", *_):
            page = "rules"
        case ("course", ""):
            page = f"{_PACK}/course"
        case ("course", game):
            page = f"{game}/course"
        case ("rule", game, rule):
            page = f"{game}/rules/{rule}"
        case ("lesson", game, str(lesson)):
            page = f"{_PACK}/lessons/{lesson.partition('/')[2]}" if "/" in lesson else f"{game}/lessons/{lesson}"
        case _:
            return None
    return f"{language_tag(language)}/{page}.html"


def route_at(address: str, library: Library) -> Route | None:
    match PurePosixPath(address.removesuffix(".html")).parts[1:]:
        case ("rules",):
            return routes.Lookup()
        case (owner, "course"):
            return routes.Course("" if owner == _PACK else owner)
        case (game, "rules", rule):
            return routes.Rule(game, rule)
        case (owner, "lessons", name) if owner != _PACK:
            return routes.Lesson(owner, name)
        case (_, "lessons", name) if library.pack and (material := library.pack.course.find("lesson", name)):
            return routes.to(material)
    return None
