"""The page on which a message is translated, beside the page that it is met on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tutor.i18n import Words
from tutor.presenters.tiles import Tile

if TYPE_CHECKING:
    from tutor.presenters.pages import Body, Field, Item, Page
    from tutor.presenters.session import Session


class Specimen(NamedTuple):
    """A learner's page, to be looked at and not used."""

    page: "Page[Body]"
    #: It speaks the language that is being written.
    session: "Session"
    #: The message's own text on it.
    marked: str


@dataclass(frozen=True)
class TranslatingPage:
    """Its blanks are sent after a change. A renderer takes their text from it only when the offer is new."""

    specimen: Specimen
    language: str
    #: Which message this is, and how a learner comes upon it.
    place: Words
    sources: Sequence[str]
    chinese: str
    #: Each as it must be typed, with what it holds on this page.
    placeholders: Mapping[str, str]
    notes: Sequence[Words]
    #: One for each plural form.
    blanks: Sequence["Field"]
    #: What is wrong, or else how it stands.
    problems: Sequence[Words]
    status: Words
    #: Ways to settle a problem.
    choices: Sequence[Tile]
    onward: Tile
    others_title: Words
    others: Sequence["Item"]
