"""`tabletop-tutor`, with no command."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.cli.common import UsageError, pack_of, report_broken
from tutor.i18n import msg

if TYPE_CHECKING:
    from tutor.ui.app import TutorApp


def launch(options: Namespace, first: "Callable[[TutorApp], None] | None" = None) -> int:
    if not (sys.stdout and sys.stdout.isatty()):
        pack_of(options)
        raise UsageError(msg("The app needs a terminal window. For the commands, see --help."))
    # What is imported stays for good, so the collector need never look through it. Each look would stall a key.
    gc.disable()
    from tutor.learning.content.pack import Pack
    from tutor.ui.app import TutorApp
    from tutor.ui.looks import Looks

    gc.freeze()
    gc.enable()
    folder = Pack(options.pack).folder.resolve() if options.pack else None
    app = TutorApp(options.languages, first, pack_folder=folder, looks=Looks(options.theme, options.plain))
    app.run()
    report_broken(app.pack if options.pack else None, options.say)
    if app.has_crashed:
        apology = msg(
            "Sorry, something unexpected went wrong. To report it, send the lines above and any file named below."
        )
        print(*map(options.say, [apology, *app.rescued]), sep="\n", file=sys.stderr)
    return app.return_code or 0
