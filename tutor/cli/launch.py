"""`tabletop-tutor`, with no command."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.cli.common import UsageError, pack_of
from tutor.i18n import msg

if TYPE_CHECKING:
    from tutor.ui.app import TutorApp


def launch(options: Namespace, first: "Callable[[TutorApp], None] | None" = None) -> int:
    pack_of(options)
    if not sys.stdout.isatty():
        raise UsageError(msg("The app needs a terminal window. For the commands, see --help."))
    from tutor.ui.app import TutorApp

    app = TutorApp(options.languages, first, pack_folder=options.pack and options.pack.resolve())
    app.run()
    if app.has_crashed:
        apology = msg(
            "Sorry, something unexpected went wrong. To report it, send the lines above and any file named below."
        )
        print(*map(options.say, [apology, *app.rescued]), sep="\n", file=sys.stderr)
    return app.return_code or 0
