"""A teacher's file while it is being edited. A change is saved at once, or held until it can be."""

from contextlib import suppress
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import cannot_save, save_whole
from tutor.files.source import read_text
from tutor.i18n import Words
from tutor.learning.authoring.versions import keep_version, lost


class MaterialFile:
    #: In bytes: a change that takes away so much leaves an earlier version behind.
    WORTH_KEEPING = 1

    def __init__(self, path: Path) -> None:
        """Raises InvalidFile."""
        self.path = path
        self._earlier: list[str] = []
        #: Why the text is not on the disk, if it is not.
        self.trouble: Words = ""
        self._take(read_text(path))

    def _take(self, text: str) -> None:
        self.text, self._has_crlf = text.replace("\r\n", "\n"), "\r\n" in text
        #: What was last written here, if anything.
        self._written: str | None = None
        #: The text when something was last added, since a long deletion may come a letter at a time.
        self._fullest = self.text

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def catch_up(self) -> bool:
        """Whether another window or another program has changed it. Text that is not saved yet stays."""
        with suppress(InvalidFile):
            if not self.trouble and (text := read_text(self.path)).replace("\r\n", "\n") != self.text:
                self._take(text)
                self._earlier.clear()
                return True
        return False

    def save(self, text: str) -> None:
        if text != self.text:
            self._earlier.append(self.text)
            self._become(text)

    def undo(self) -> None:
        self._become(self._earlier.pop())

    def restore(self, text: str) -> None:
        """Whatever it replaces is kept, however little differs."""
        self._written = None
        self.save(text.replace("\r\n", "\n"))

    def retry(self) -> bool:
        """Whether text that was held is now saved."""
        if not self.trouble:
            return False
        self._become(self.text)
        return not self.trouble

    def require_saved(self) -> None:
        """For a change that no editor will go on holding. Raises InvalidFile."""
        if self.trouble:
            raise InvalidFile(self.path.name, [Problem(self.trouble)])

    def _refusal(self, content: bytes) -> Words:
        """Why a file with this in it could not be opened again."""
        return ""

    def _encoded(self, text: str) -> bytes:
        return (text.replace("\n", "\r\n") if self._has_crlf else text).encode(errors="replace")

    def _become(self, text: str) -> None:
        self.text, self.trouble = text, self._refusal(content := self._encoded(text))
        if self.trouble:
            return
        try:
            on_disk = self.path.read_bytes() if self.path.exists() else None
            if on_disk != content:
                self._keep_what_goes(on_disk)
                save_whole(self.path, content)
        except OSError:
            self.trouble = cannot_save(self.path)
            return
        if self._written is None or lost(text, self._written):
            self._fullest = text
        self._written = text

    def _keep_what_goes(self, on_disk: bytes | None) -> None:
        if on_disk and (self._written is None or on_disk != self._encoded(self._written)):
            keep_version(self.path, on_disk)
        elif len(lost(self._fullest, self.text).encode(errors="replace")) >= self.WORTH_KEEPING:
            keep_version(self.path, self._encoded(self._fullest))


def write_text(path: Path, text: str) -> None:
    """Raises InvalidFile."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        save_whole(path, text.encode(errors="replace"))
    except OSError:
        raise InvalidFile(path.name, [Problem(cannot_save(path))]) from None
