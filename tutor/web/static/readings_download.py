"""The site's readings, which are fetched when a page first needs one, and then kept beside the learner's progress."""

from importlib import import_module

from tutor.folders import store_path
from tutor.i18n import msg
from tutor.presenters.dialogs import tell
from tutor.readings import lists
from tutor.web.visit import Visit

READINGS = "readings.txt"
#: In milliseconds.
_PATIENCE = 20_000


class ReadingsDownload:
    def __init__(self) -> None:
        self._has_failed = False
        lists.source = self._text

    def answer(self, visit: Visit, message: object) -> dict[str, str]:
        """As the visit does, unless its page has had to go without the zhuyin that was asked for."""
        reply = visit.answer(message)
        if not self._has_failed:
            return reply
        self._has_failed = False
        why = msg("The zhuyin could not be downloaded. Open this page again when you are online.")
        visit.session.change(tell, visit.session, msg("Zhuyin"), why)
        return reply | visit.answer({})

    def _text(self) -> str:
        """The copy's first line names the version that it came with. An older one is better than none."""
        copy, stamp = store_path().with_name(READINGS), f"# {import_module('js').location.href}\n"
        text = copy.read_text("utf-8") if copy.is_file() else ""
        if not text.startswith(stamp) and (fresh := _fetched()):
            copy.write_text(text := stamp + fresh, "utf-8")
        self._has_failed = not text
        return text


def _fetched() -> str:
    """A page is half drawn and cannot wait in any other way. A worker may block, as it holds up no screen."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", READINGS, False)
    request.timeout = _PATIENCE
    try:
        request.send()
    except import_module("pyodide.ffi").JsException:
        return ""
    text = str(request.responseText)
    # Some hosts answer with their home page for a file that has gone.
    return text if request.status == 200 and text.startswith("#") else ""
