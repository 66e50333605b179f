"""`tabletop-tutor site`."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.common import AddArgument, UsageError, pack_of
from tutor.i18n import msg
from tutor.presenters.surroundings import CannotStart
from tutor.web.static.building import earlier_files, site_files, write_site

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add("folder", type=Path, metavar="DIR", help=msg("where to save it"))


def run(options: Namespace) -> int:
    pack = pack_of(options)
    try:
        earlier_files(options.folder)
        print(options.say(msg("Building the site. The first time, npm downloads Python for the browser.")), flush=True)
        write_site(options.folder, site_files(pack, options.languages[0]))
    except CannotStart as error:
        raise UsageError(error.why) from None
    print(options.say(msg("Done. Put all of {folder} on any host that serves files.", folder=str(options.folder))))
    return 0
