"""What every screen is, and how a route finds the one that it names."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.presenters import routes
from tutor.presenters.pages.page import Body, Timer, Tool, Use

if TYPE_CHECKING:
    from tutor.learning.search.answers import TableContext
    from tutor.presenters.session import Session

#: Seconds between a renderer's polls while others are at the table, so that all screens show a beat together.
AMONG_FRIENDS = 0.1
P = ParamSpec("P")
M = TypeVar("M", bound="Presenter | None")
_OPENERS: dict[object, Callable[..., "Presenter | None"]] = {}


class Presenter:
    """The state of one screen. A subclass says where it is and what it shows."""

    #: The game that the rule lookup favours when it is opened from here.
    game_id: str | None = None
    #: See `Page.offer`.
    offer = 0
    #: How to open it again. It is the route that opened it, unless the presenter sets another as it moves on.
    route: routes.Route | None = None

    def __init__(self, session: "Session") -> None:
        self.session = session

    @property
    def table_context(self) -> "TableContext | None":
        """Who is playing here and by which house rules, for the lookup to answer by."""
        return None

    @property
    def is_unsaved(self) -> bool:
        """Whether it holds work that is not on the disk."""
        return False

    @property
    def at_stake(self) -> Words:
        """What quitting would throw away or cut short here, if anything."""
        return ""

    @property
    def summons(self) -> Words:
        """What to tell someone who is reading a screen above this one while others wait for them here."""
        return ""

    def trail(self) -> Sequence[Words]:
        raise NotImplementedError

    def body(self) -> Body:
        raise NotImplementedError

    def corner(self) -> Words:
        return ""

    def meter(self) -> tuple[int, int] | None:
        return None

    def timer(self) -> Timer | None:
        return None

    def own_tools(self) -> list[Tool]:
        return []

    def tools(self) -> list[Tool]:
        following = self.session.voice.next()
        return [
            Tool(Use.RULES, msg("Rules"), self.look_up),
            Tool(Use.LANGUAGE, following.name, partial(self.session.speak, following)),
            *self.own_tools(),
            Tool(Use.BACK, msg("Back"), self.back),
        ]

    def look_up(self) -> None:
        self.session.nav.open(routes.Lookup(self.game_id or ""))

    def back(self) -> None:
        self.session.nav.pop()

    def after(self, material: Material) -> Callable[[], object] | None:
        """Opens what follows a lesson or scenario that was opened from here, in its place."""
        following = self.session.library.course_of(material).after(material)
        return partial(self.session.nav.open, routes.to(following), in_place=True) if following else None

    def following(self, material: Material) -> Callable[[], object] | None:
        """For the lesson or scenario on top, the screen below it decides what follows."""
        return self.session.nav.stack[-2:][0].after(material)

    def arrive(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The learner has gone from it, as against closing the app."""

    def close(self) -> None:
        """The app is closing."""

    def catch_up(self) -> bool:
        """Take in what another window has saved. True if what is shown has changed."""
        return False

    def poll(self) -> bool:
        """Whether something outside has changed what is shown."""
        return False

    def return_to(self, bookmark: str) -> bool:
        """Go back to what a window shows, after another has moved on. True if that window's action still fits."""
        return False

    def lets_quit(self) -> bool:
        """One that does not has asked the learner first."""
        return True

    def as_table_file(self) -> str | None:
        """What has been played here, for a report of an unexpected error."""
        return None


Opener = Callable[Concatenate["Session", P], M]


def opens(route: Callable[P, routes.Route]) -> Callable[[Opener[P, M]], Opener[P, M]]:
    """Marks a route's presenter, or a function that makes it from the route's fields, or None if the place has gone."""

    def register(opener: Opener[P, M]) -> Opener[P, M]:
        _OPENERS[route] = opener
        return opener

    return register


def opener_of(route: type[routes.Route]) -> Callable[..., Presenter | None]:
    import_module(f"{__package__}.{route.module}")
    return _OPENERS[route]
