"""What the worker calls. Its script keeps the home folder in the browser's storage, and carries the messages."""

import json
import zlib
from base64 import b64decode
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache

from tutor.files.given import Given
from tutor.folders import store_path
from tutor.i18n import SOURCE_LANGUAGE, match_language
from tutor.learning.progress import people
from tutor.learning.progress.learner import Progress
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE, SiteBrowser
from tutor.web.art import with_art
from tutor.web.drawing import templates
from tutor.web.static.addresses import route_at
from tutor.web.static.readings_download import ReadingsDownload
from tutor.web.static.tab_store import TabStore
from tutor.web.visit import Visit

#: In the worker's own file system.
APP = Path("/app")
PACK, COMPILED_TEMPLATES = APP / "pack", APP / "templates"


class Site:
    def __init__(self, arrival: str) -> None:
        """`arrival` is JSON: the "address" of the page, its "language", whether it "isReturn" to this tab, and any
        progress file that was "carried" here in the address.
        """
        came, self._readings = json.loads(arrival), ReadingsDownload()
        templates().bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        self._store = TabStore(store_path())
        progress = Progress(self._store)
        language = match_language(came["language"]) or SOURCE_LANGUAGE
        saved = [code for code in (progress.setting("languages") or "").split("+") if match_language(code) == code]
        session = Session(progress, saved or [language], Library(PACK if PACK.is_dir() else None), ON_THE_SITE)
        if carried := came.get("carried"):
            session.change(_load, session, carried)
        elif came["isReturn"]:
            session.reopen()
        elif route := route_at(came["address"], session.library):
            session.change(session.nav.open, route)
        self._visit = Visit(session)

    def answer(self, message: str) -> str:
        fields, session = json.loads(message), self._visit.session
        session.surroundings = replace(ON_THE_SITE, site_browser=SiteBrowser(**fields.get("browser", {})))
        reply = self._visit.safely(lambda visit: self._readings.answer(visit, fields), _redrawn)
        if "html" in reply:
            reply["html"] = with_art(reply["html"])
        return json.dumps({**reply, "hasBegun": people.anyone_has_begun(session.progress)})

    def note_storage(self, is_kept: bool, was_replaced: bool) -> None:
        self._store.note_storage(is_kept=is_kept, was_replaced=was_replaced)


def _load(session: Session, carried: str) -> None:
    from tutor.learning.progress.carried.progress_file import MOST_BYTES
    from tutor.presenters.home.handing_in import MyProgressPresenter

    try:
        content = zlib.decompressobj().decompress(b64decode(unquote(carried)), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    session.nav.open(routes.MyProgress())
    assert isinstance(session.top, MyProgressPresenter)
    session.top.load([Given("LINE", lambda: content)], was_picked=False)


def _redrawn(visit: Visit) -> dict[str, str]:
    return visit.answer({})
