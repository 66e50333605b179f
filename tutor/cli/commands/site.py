"""`tabletop-tutor site`."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.common import Options, UsageError, pack_of
from tutor.i18n import Translator, msg

ABOUT = msg("Build a website that needs no server. Building it needs Node.js and npm.")
TAKES_PACK = True


def add_arguments(options: Options, say: Translator) -> None:
    options.add_argument("folder", type=Path, metavar="DIR", help=say(msg("where to save it")))


def run(options: Namespace) -> int:
    from tutor.presenters.surroundings import CannotStart
    from tutor.web.static.building import earlier_files, site_files, write_site

    pack = pack_of(options)
    try:
        earlier_files(options.folder)
        print(options.say(msg("Building the site. The first time, npm downloads Python for the browser.")), flush=True)
        write_site(options.folder, site_files(pack, options.languages[0]))
    except CannotStart as error:
        raise UsageError(error.why) from None
    print(options.say(msg("Done. Put all of {folder} on any host that serves files.", folder=str(options.folder))))
    return 0
