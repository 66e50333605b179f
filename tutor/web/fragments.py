"""The parts of a page that are as they were on the last one, and so need not be drawn again.

A visit reuses only its own, so neither what a seat is sent nor how soon can depend on another seat's page.
"""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from tutor.presenters.pages.lists import FilesWanted

# Users' text cannot match, since its quotation marks are escaped.
_ACTION_NUMBER = re.compile(r'(?<= data-act=")\d+')


class Offer(NamedTuple):
    action: Callable[..., object]
    #: What the page sends with it: nothing, one field's text, a form's fields by name, or files.
    takes: Literal["nothing", "text", "fields"] | FilesWanted


class Fragment(NamedTuple):
    """What a macro drew from these inputs, with the offers and the keys that it took."""

    inputs: tuple[object, ...]
    html: Markup
    first_offer: int
    offers: Sequence[Offer]
    keys: Sequence[str]

    def numbered_from(self, first: int) -> "Fragment":
        if not self.offers or not (shift := first - self.first_offer):
            return self
        html = _ACTION_NUMBER.sub(lambda number: str(int(number[0]) + shift), self.html)
        return self._replace(html=Markup(html), first_offer=first)
