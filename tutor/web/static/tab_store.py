"""One tab's progress, whose file is safe only once the browser has stored it."""

from contextlib import closing
from pathlib import Path

from tutor.i18n import msg
from tutor.learning.progress.store import Statement, Store


class TabStore(Store):
    def __init__(self, path: Path) -> None:
        # The worker's folders mean nothing to the user.
        super().__init__(path, name_of=lambda path: path.name)
        self._since_kept: list[Statement] = []

    def write(self, *statements: Statement) -> None:
        super().write(*statements)
        # Done again, an erasure would take work that this tab has never shown.
        self._since_kept += [each for each in statements if not each[0].startswith("DELETE")]

    def note_storage(self, *, is_kept: bool, was_replaced: bool) -> None:
        """`was_replaced` says that another tab's file has taken the place of one that could not be stored."""
        if was_replaced:
            # As another window would write it, so that the screens catch up in the usual way.
            with closing(Store(self.path)) as theirs:
                theirs.write(*self._since_kept)
        elif is_kept:
            self._since_kept = []
        why = msg("This browser does not let your progress be saved, so it lasts only until the page is closed.")
        self.doubt(None if is_kept else why)
