"""`tabletop-tutor`, with no command."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.cli.common import UsageError, pack_of, report_broken
from tutor.i18n import msg

if TYPE_CHECKING:
    from tutor.presenters.session import Session
    from tutor.presenters.surroundings import Surroundings


def own_session(options: Namespace, surroundings: "Surroundings") -> "Session":
    """For whoever is at this computer."""
    from tutor.folders import store_path
    from tutor.learning.progress.learner import Progress
    from tutor.learning.progress.store import Store
    from tutor.presenters.library import Library, read_pack
    from tutor.presenters.session import Looks, Session

    library = Library(read_pack(options.pack).folder.resolve() if options.pack else None)
    session = Session(Progress(Store(store_path())), options.languages, library, surroundings)
    session.looks = Looks(options.theme, options.plain).over(session.looks)
    return session


def launch(options: Namespace, first: "Callable[[Session], None] | None" = None) -> int:
    """`first` opens a screen, in place of wherever the learner left off."""
    if not (sys.stdout and sys.stdout.isatty()):
        pack_of(options)
        raise UsageError(msg("The app needs a terminal window. For the commands, see --help."))
    # What is imported stays for good, so the collector need never look through it. Each look would stall a key.
    gc.disable()
    from tutor.cli.surroundings import with_a_browser
    from tutor.presenters.session import Session
    from tutor.terminal.app import TutorApp

    def in_the_same_language(surroundings: "Surroundings") -> Session:
        other = own_session(options, surroundings)
        other.voice = session.voice
        return other

    with with_a_browser(in_the_same_language) as surroundings:
        session: Session = own_session(options, surroundings)
        if first:
            session.change(first, session)
        else:
            session.reopen()
        # This is the stream that Textual paints on.
        display = sys.stdout if sys.platform == "win32" else sys.stderr
        app = TutorApp(session, getattr(display, "encoding", "utf-8"))
        gc.freeze()
        gc.enable()
        app.run()
    report_broken(session.library.pack if options.pack else None, options.say)
    if app.has_crashed:
        apology = msg(
            "Sorry, something unexpected went wrong. To report it, send the lines above and any file named below."
        )
        print(*map(options.say, [apology, *app.rescued]), sep="\n", file=sys.stderr)
    return app.return_code or 0
