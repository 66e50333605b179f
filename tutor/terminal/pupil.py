"""The terminal look, as a pupil's browser gets it. The class server runs this module; it is not a command."""

import sys
from contextlib import suppress
from pathlib import Path

from textual import events
from textual.driver import Driver

from tutor.classroom.roster import Pupil, Roster
from tutor.learning.progress.store import Store
from tutor.presenters.library import Library
from tutor.presenters.outlets import Outlets
from tutor.presenters.pupil import PupilSession
from tutor.terminal.app import TutorApp
from tutor.terminal.served_driver import ServedDriver


class ReportingStore(Store):
    """The server is told what the disk refuses, to warn the teacher and to go on trying once this process has ended."""

    #: It has the pipe to the server.
    driver: ServedDriver | None = None
    _has_told = False

    def _save(self, wait: float) -> None:
        super()._save(wait)
        if self.driver and (self._unsaved or self._has_told):
            self._has_told = bool(self._unsaved)
            with suppress(OSError):
                self.driver.write_meta({"type": "unsaved", "statements": self._unsaved})


class PupilApp(TutorApp):
    def on_mount(self) -> None:
        if isinstance(store := self.session.progress.store, ReportingStore) and isinstance(self._driver, ServedDriver):
            store.driver = self._driver

    def get_driver_class(self) -> type[Driver]:
        return ServedDriver

    def on_app_blur(self, event: events.AppBlur) -> None:
        """In a browser the app starts out blurred, which would leave it with no cursor."""
        event.prevent_default()


def main(roster: str, pupil_id: str, languages: str, pack: str) -> None:
    library, outlets = Library(Path(pack) if pack else None), Outlets(draws_symbols=True)
    of_class, pupil = Roster(Path(roster)), Pupil(pupil_id, "")
    store = ReportingStore(of_class.store_of(pupil))
    PupilApp(PupilSession(of_class, pupil, languages.split("+"), library, outlets, store=store)).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
