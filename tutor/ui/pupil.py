"""The app as a pupil's browser gets it. The class server runs this module; it is not a command."""

import contextlib
import sys
from pathlib import Path

from textual import events

from tutor.classroom.roster import Pupil, Roster
from tutor.files.problems import InvalidFile
from tutor.learning.progress.store import peek
from tutor.ui.app import TutorApp
from tutor.ui.screens.home import HomeScreen

POLL = 1.0


class PupilApp(TutorApp):
    is_pupil = True

    def __init__(self, roster: Roster, pupil_id: str, languages: str, pack: str) -> None:
        self.roster = roster
        store = roster.store_of(Pupil(pupil_id, ""))
        saved = peek(store, "SELECT value FROM setting WHERE key = 'languages'")
        super().__init__(
            (saved[0][0] if saved else languages).split("+"),
            lambda _: self._begin(),
            store=store,
            pack_folder=Path(pack) if pack else None,
        )

    def _begin(self) -> None:
        if not self._follow_teacher():
            self.reopen()
        self.set_interval(POLL, self._follow_teacher)

    def _follow_teacher(self) -> bool:
        """Open what the teacher has sent, once. A pupil who joins later is sent there too."""
        assignment: tuple[str, ...] = ()
        with contextlib.suppress(InvalidFile):
            assignment = self.roster.assignment
        if not assignment or assignment[0] == self.progress.setting("assignment"):
            return False
        self.progress.remember("assignment", assignment[0])
        self.reload_pack()
        unit = self.find_unit(*assignment[1:])
        if unit:
            while not isinstance(self.screen, HomeScreen):
                self.pop_screen()
            self.open_unit(unit)
        return unit is not None

    def on_app_blur(self, event: events.AppBlur) -> None:
        """In a browser the app starts out blurred, which would leave it with no cursor."""
        event.prevent_default()

    async def action_quit(self) -> None:
        """A pupil leaves by closing the page."""


if __name__ == "__main__":
    PupilApp(Roster(Path(sys.argv[1])), *sys.argv[2:]).run()
