"""Screens that a lesson lays over a pupil's own work. When one is lifted, they are where they were."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.classroom.period.period import Period
from tutor.classroom.roster import Pupil
from tutor.presenters.session import Presenter, Session


class Cover(NamedTuple):
    #: The screen is kept for as long as this stays equal.
    key: object
    make: Callable[[Session], Presenter]


#: Asked at every poll and tap, so it must be quick.
Layer = Callable[[Period, Pupil], Cover | None]


class Laid(NamedTuple):
    key: object
    screen: Presenter


class Covering:
    def __init__(self, session: Session, layers: Sequence[Layer]) -> None:
        self.session, self._layers = session, layers
        self._laid: dict[Layer, Laid] = {}

    def follow(self, period: Period, pupil: Pupil) -> None:
        """One that the pupil has left before its time is laid again."""
        due = {layer: cover for layer in self._layers if (cover := layer(period, pupil))}
        stack = self.session.nav.stack
        kept = {
            layer: laid
            for layer, laid in self._laid.items()
            if layer in due and due[layer].key == laid.key and laid.screen in stack
        }
        if not len(due) == len(kept) == len(self._laid):
            self.session.change(self._lay, due, kept)

    def _lay(self, due: dict[Layer, Cover], kept: dict[Layer, Laid]) -> None:
        """What was opened from a cover, such as a rule, stays or goes with it."""
        nav = self.session.nav
        laid = {layer: kept.get(layer) or Laid(each.key, each.make(self.session)) for layer, each in due.items()}
        piles = [own := list[Presenter]()]
        for screen in nav.stack:
            if screen in nav.covers:
                piles.append([])
            piles[-1].append(screen)
        self._laid, nav.covers = laid, [each.screen for each in laid.values()]
        over = {pile[0]: pile for pile in piles[1:]}
        nav.stack[:] = [*own, *(screen for cover in nav.covers for screen in over.pop(cover, [cover]))]
        for pile in over.values():
            for screen in pile[::-1]:
                screen.leave()
