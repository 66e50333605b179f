"""The stack of screens: opening, leaving, writing it down and opening it again."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import Generic, Protocol, TypeVar, cast

from tutor.files.problems import InvalidFile
from tutor.presenters import routes

#: Following links from rule to rule could otherwise pile up screens without end.
DEEPEST = 30


class Screen(Protocol):
    route: routes.Route | None

    def leave(self) -> None: ...


class Aside:
    """Marks a presenter as a passing dialog, or a step of a task. A restart lands on the place beneath it."""


S = TypeVar("S", bound=Screen)
T = TypeVar("T")


class Navigation(Generic[S]):
    def __init__(self, stack: list[S], make: Callable[[routes.Route], S | None]) -> None:
        self.stack, self._make = stack, make
        #: The screens that a teacher has laid over the learner's own work, the lowest first.
        self.covers: list[S] = []

    def open(self, route: routes.Route, *, in_place: bool = False) -> bool:
        """False if what it names has gone, or is not for this session. An editor's may raise InvalidFile."""
        if in_place:
            self.pop()
        if screen := self._make(route):
            screen.route = screen.route or route
            self._push(screen)
        return screen is not None

    def show(self, aside: Aside, *, in_place: bool = False) -> None:
        if in_place:
            self.pop()
        self._push(cast(S, aside))

    def _push(self, screen: S) -> None:
        self.stack.append(screen)
        if len(self.stack) > DEEPEST:
            del self.stack[DEEPEST // 2]

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop().leave()

    def go_home(self) -> None:
        self.go_back_to(self.stack[0])

    def go_back_to(self, screen: S) -> None:
        while self.stack[-1] is not screen and len(self.stack) > 1:
            self.pop()

    def retreat_to(self, screen: S) -> None:
        """After an unexpected error. The screen that failed may fail again as it is left, and must still go."""
        while self.stack[-1] is not screen:
            with suppress(Exception):
                self.pop()

    def nearest(self, kind: type[T]) -> T | None:
        return next((each for each in self.stack[::-1] if isinstance(each, kind)), None)

    @property
    def written(self) -> str:
        own = takewhile(lambda each: each not in self.covers, self.stack[1:])
        return json.dumps([each.route.written for each in own if each.route])

    @property
    def within_reach(self) -> list[S]:
        """The screens that Back can lead to."""
        floor = max((at for at, each in enumerate(self.stack) if each in self.covers), default=0)
        return self.stack[floor:-1]

    def reopen(self, written: str) -> None:
        """As far as what was written is sound, and its places are still there."""
        try:
            saved = json.loads(written)
        except (ValueError, RecursionError):
            return
        with suppress(InvalidFile):
            for route in map(routes.read, saved[:DEEPEST] if isinstance(saved, list) else ()):
                if not (route and self.open(route)):
                    return
