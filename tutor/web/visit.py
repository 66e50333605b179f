"""A session as a browser sees it: pages out, numbered actions in. It knows nothing of how they travel."""

import secrets
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from tutor.presenters import routes
from tutor.presenters.pages.lists import FilesWanted
from tutor.presenters.pages.page import Download
from tutor.presenters.session import Session
from tutor.web.drawing import Drawing, templates
from tutor.web.fragments import Offer
from tutor.web.uploads import files_sent

if TYPE_CHECKING:
    import logging

T = TypeVar("T")
ASSETS = Path(__file__).with_name("assets")
#: A live page is redrawn under the same revision, and a tap on one of its last few drawings still counts.
#: A whole table may vote while one tap is on its way.
DRAWINGS_KEPT = 16


class Offered(NamedTuple):
    """What is kept of a drawing."""

    revision: int
    offers: list[Offer]


def _values_for(offer: Offer, fields: dict[str, object]) -> list[object] | None:
    """None if what was sent is not what the action takes."""
    if offer.takes == "nothing":
        return []
    if isinstance(offer.takes, FilesWanted):
        return [files] if (files := files_sent(fields.get("files"), offer.takes)) else None
    typed = fields.get("typed")
    texts = typed.values() if isinstance(typed, dict) and offer.takes == "fields" else [typed]
    fits = isinstance(typed, dict) == (offer.takes == "fields") and all(isinstance(text, str) for text in texts)
    return [typed] if fits else None


class Visit:
    def __init__(self, session: Session, account: str | None = None) -> None:
        """`account` names a pupil who can sign out."""
        self.session, self._account = session, account
        # A page that outlives its server must not pass for one of the next server's.
        self._epoch, self._drawn = secrets.token_hex(4), 0
        self._latest: Drawing | None = None
        self._drawings: dict[str, Offered] = {}
        #: The last action's file, and the message whose reply took it. If that reply is lost, the message comes again.
        self._file: dict[str, str] = {}
        self._file_went_to: tuple[str, object] | None = None
        self._given: Download | None = None

    def _current(self) -> tuple[str, Drawing]:
        """A drawing that looks like the last keeps its key, or the mere coming of a reply could tell a secret."""
        page, last = self.session.page(), self._latest
        if last and last.page is page:
            return self._key, last
        drawing = self._latest = Drawing(self.session, page, self._account, last=last)
        self._drawn += not (last and last.page.revision == page.revision and drawing.looks_like(last))
        alive = [(old, each) for old, each in self._drawings.items() if each.revision == page.revision]
        self._drawings = dict([*alive, (self._key, Offered(page.revision, drawing.offers))][-DRAWINGS_KEPT:])
        return self._key, drawing

    @property
    def _key(self) -> str:
        return f"{self._epoch}.{self._drawn}"

    def document(self) -> str:
        self.session.poll()
        key, drawing = self._current()
        return templates().get_template("document.html").render(d=drawing, key=key)

    def answer(self, message: object) -> dict[str, str]:
        """Do the action that a message names, if any. The reply has the page only if the sender's is out of date."""
        fields = message if isinstance(message, dict) else {}
        seen, number = str(fields.get("page")), fields.get("action")
        drawing = self._drawings.get(seen)
        if isinstance(bookmark := fields.get("bookmark"), str):
            drawing = self._as_it_was(drawing, bookmark, is_typing="typed" in fields)
        if self._given and fields.get("taken") == self._given.name:
            self._given.on_taken()
        is_done = False
        if drawing and type(number) is int and 0 <= number < len(drawing.offers):
            offer = drawing.offers[number]
            if (values := _values_for(offer, fields)) is not None:
                self._file = {}
                is_done = self.session.act(drawing.revision, offer.action, *values)
        else:
            self.session.poll()
        if not is_done and isinstance(lesson := fields.get("lesson"), str) and isinstance(fields.get("typed"), str):
            # A tap on a page that has gone may be dropped, but never a lesson's text.
            self.session.change(self.session.nav.open, routes.LateText(lesson, str(fields["typed"])))
        if self.session.downloads:
            name, content, _ = self._given = self.session.downloads.pop()
            strip = templates().get_template("file.html").render(say=self._current()[1].say)
            self._file = {"file": name, "content": b64encode(content).decode(), "strip": strip}
            self._file_went_to = None
        key, latest = self._current()
        self._file_went_to = self._file_went_to or (seen, number)
        file = self._file if self._file_went_to == (seen, number) else {}
        return {"page": key} if key == seen else {"page": key, "html": latest.html, **file}

    def _as_it_was(self, drawing: Offered | None, bookmark: str, *, is_typing: bool) -> Offered | None:
        """A translator's keys are for the message in their own tab, wherever another tab has gone since."""
        session, fits = self.session, []
        if drawing and drawing.revision == session.revision:
            return drawing
        session.poll()
        offer = session.top.offer
        session.change(lambda: fits.append(session.top.return_to(bookmark)))
        # A tap for the message that was there already may be one that has been sent twice.
        if not (any(fits) and (is_typing or session.top.offer != offer)):
            return None
        key, _ = self._current()
        return self._drawings[key]

    def safely(self, work: Callable[["Visit"], T], after_error: Callable[["Visit"], T]) -> T:
        try:
            return work(self)
        except Exception:
            _log().exception("Something unexpected went wrong, so the screen has been closed.")
            _rescue(self.session)
            return after_error(self)

    def close(self) -> None:
        self.session.close()


def _log() -> "logging.Logger":
    import logging

    return logging.getLogger(__name__)


def _rescue(session: Session) -> None:
    """The screen that failed may fail again as it is saved, which must not keep it open."""
    with suppress(Exception):
        for saved in session.rescue():
            _log().error(session.voice.label(saved))
    floor = next((each for each in session.nav.stack[-2::-1] if each.is_hosting), session.nav.stack[0])
    session.nav.retreat_to(floor)
    session.change(session.nav.go_back_to, floor)
