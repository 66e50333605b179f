"""The terminal look, as a pupil's browser gets it. The class server runs this module; it is not a command."""

import sys
from pathlib import Path

from textual import events
from textual.driver import Driver

from tutor.classroom.roster import Pupil, Roster
from tutor.presenters.library import Library
from tutor.presenters.outlets import Outlets
from tutor.presenters.pupil import PupilSession
from tutor.terminal.app import TutorApp
from tutor.terminal.served_driver import ServedDriver


class PupilApp(TutorApp):
    def get_driver_class(self) -> type[Driver]:
        return ServedDriver

    def on_app_blur(self, event: events.AppBlur) -> None:
        """In a browser the app starts out blurred, which would leave it with no cursor."""
        event.prevent_default()


def main(roster: str, pupil_id: str, languages: str, pack: str) -> None:
    library, outlets = Library(Path(pack) if pack else None), Outlets(draws_symbols=True)
    PupilApp(PupilSession(Roster(Path(roster)), Pupil(pupil_id, ""), languages.split("+"), library, outlets)).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
