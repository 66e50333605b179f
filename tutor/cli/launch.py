"""`tabletop-tutor`, with no command."""

import sys
from argparse import Namespace

from tutor.i18n import msg


def run(options: Namespace) -> int:
    if not sys.stdout.isatty():
        print(options.say(msg("The app needs a terminal window. For the commands, see --help.")), file=sys.stderr)
        return 2
    from tutor.ui.app import TutorApp

    app = TutorApp(options.languages)
    app.run()
    return app.return_code or 0
