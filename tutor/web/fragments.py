"""The parts of a page that have just been drawn, and so need not be drawn again.

A part is found only by inputs equal to those that the page has, so it can bring no other seat's secret with it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from markupsafe import Markup

from tutor.presenters.pages.lists import FilesWanted

# Users' text cannot match, since its quotation marks are escaped.
_ACTION_NUMBER = re.compile(r'(data-act=")(\d+)')
#: For each macro. It is enough for the fullest table's cards, with those that a few seats see differently.
SHARED_KEPT = 24


class Offer(NamedTuple):
    action: Callable[..., object]
    #: What the page sends with it: nothing, one field's text, a form's fields by name, or files.
    takes: Literal["nothing", "text", "fields"] | FilesWanted


class Fragment(NamedTuple):
    """What a macro drew from these inputs, with the offers and the keys that it took."""

    macro: object
    inputs: tuple[object, ...]
    html: Markup
    first_offer: int
    offers: Sequence[Offer]
    keys: Sequence[str]
    inner: Sequence["Fragment"]

    def numbered_from(self, first: int) -> "Fragment":
        if not self.offers or not (shift := first - self.first_offer):
            return self
        parts = _ACTION_NUMBER.split(self.html)
        assert len(parts) == 3 * len(self.offers) + 1, "Each of a fragment's offers must be one data-act."
        parts[2::3] = [str(int(number) + shift) for number in parts[2::3]]
        return Fragment(self.macro, self.inputs, Markup("".join(parts)), first, self.offers, self.keys, self.inner)


#: The latest fragments of each macro that offer nothing, whoever they were drawn for. The newest is first.
Shared = dict[object, tuple[Fragment, ...]]


class Parts:
    """What one page has taken so far."""

    def __init__(self, shared: Shared, earlier: Sequence[Fragment]) -> None:
        """`earlier` are those of the same visit's last page."""
        self.offers: list[Offer] = []
        self.keys: list[str] = []
        self.fragments: list[Fragment] = []
        self._shared = shared
        self._earlier: dict[object, list[Fragment]] = defaultdict(list)
        for fragment in earlier:
            self._earlier[fragment.macro].append(fragment)

    def let_go_of_earlier(self) -> None:
        """Once the page is drawn, or it would keep the last one's alive."""
        self._earlier.clear()

    def draw(self, macro: Callable[..., Markup], drawing: object, inputs: tuple[object, ...]) -> Markup:
        for fragment in chain(self._earlier.get(macro, ()), self._shared.get(macro, ())):
            # A key that has been used before is numbered by how often, which may differ from page to page.
            if fragment.inputs == inputs and (not fragment.keys or set(fragment.keys).isdisjoint(self.keys)):
                if fragment.offers:
                    fragment = fragment.numbered_from(len(self.offers))
                    self.offers += fragment.offers
                self.keys += fragment.keys
                self.fragments += fragment.inner
                self.fragments.append(fragment)
                return fragment.html
        return self._draw_afresh(macro, drawing, inputs)

    def _draw_afresh(self, macro: Callable[..., Markup], drawing: object, inputs: tuple[object, ...]) -> Markup:
        offers, keys, inner = len(self.offers), len(self.keys), len(self.fragments)
        html = macro(drawing, *inputs)
        fragment = Fragment(macro, inputs, html, offers, self.offers[offers:], self.keys[keys:], self.fragments[inner:])
        if set(fragment.keys).isdisjoint(self.keys[:keys]):
            self.fragments.append(fragment)
            if not fragment.offers:
                self._shared[macro] = (fragment, *self._shared.get(macro, ())[: SHARED_KEPT - 1])
        return html
