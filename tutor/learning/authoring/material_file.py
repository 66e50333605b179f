"""A teacher's file while it is being edited. Each change is saved at once, and can be taken back."""

from contextlib import suppress
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import cannot_save, save_whole
from tutor.files.source import read_text


class MaterialFile:
    def __init__(self, path: Path) -> None:
        """Raises InvalidFile."""
        self.path = path
        self._earlier: list[str] = []
        self._take(read_text(path))

    def _take(self, text: str) -> None:
        self.text, self._has_crlf = text.replace("\r\n", "\n"), "\r\n" in text

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def catch_up(self) -> bool:
        """Whether another window or another program has changed it."""
        before = self.text
        with suppress(InvalidFile):
            self._take(read_text(self.path))
        if self.text != before:
            self._earlier.clear()
        return self.text != before

    def save(self, text: str) -> None:
        """Raises InvalidFile."""
        if text != (before := self.text):
            self._write(text)
            self._earlier.append(before)

    def undo(self) -> None:
        """Raises InvalidFile."""
        self._write(self._earlier[-1])
        self._earlier.pop()

    def _write(self, text: str) -> None:
        write_text(self.path, text.replace("\n", "\r\n") if self._has_crlf else text)
        self.text = text


def write_text(path: Path, text: str) -> None:
    """Raises InvalidFile."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        save_whole(path, text.encode(errors="replace"))
    except OSError:
        raise InvalidFile(path.name, [Problem(cannot_save(path))]) from None
