"""`tabletop-tutor locale export` and `locale import`."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.common import Options, UsageError, write_file
from tutor.i18n import Listing, Translator, msg

if TYPE_CHECKING:
    from tutor.translating.catalogues import Sources


def add_sharing_arguments(options: Options, say: Translator) -> None:
    options.add_argument("-o", "--output", type=Path, metavar="FILE", help=say(msg("for export: the zip to make")))
    options.add_argument("--by", default="", metavar="NAME", help=say(msg("for export: your name, for the credit")))
    options.add_argument(
        "--overwrite", action="store_true", help=say(msg("for import: in a conflict, take the zip's text"))
    )


def export(options: Namespace, sources: "Sources", language: str) -> int:
    from tutor.translating.sharing import exported

    path = options.output or Path(f"tabletop-tutor-{language}.zip")
    content, count = exported(sources, language, str(path), options.by)
    if not count:
        raise UsageError(msg("Nothing has been translated or changed here yet, so there is nothing to hand in."))
    write_file(path, content, options.say)
    print(options.say(msg("Translations in it: {count}.", count=count)))
    return 0


def merge_in(options: Namespace, sources: "Sources") -> int:
    from tutor.learning.content.pack_zip import read_zip
    from tutor.translating.sharing import import_zip

    say, path = options.say, Path(options.operands[0])
    result = import_zip(sources, read_zip(path), str(path), overwrite=options.overwrite)
    for file in result.changed:
        print(say(msg("Saved as {file}", file=str(file))))
    for name in result.strangers:
        print(say(msg("{file} is not one of these catalogues, so it was left out.", file=name)))
    for each in result.conflicts:
        print(say(msg('{file}: there are two translations of "{text}"', file=str(each.path), text=each.source)))
        print(" ", say(msg("In the catalogue now: {text}", text=each.kept)))
        print(" ", say(msg("Kept as a comment: {text}", text=each.other)))
    print(
        say(msg("Translations taken: {count}. Conflicts: {number}.", count=result.taken, number=len(result.conflicts)))
    )
    if result.credits:
        print(say(msg("Credited to {names}.", names=Listing(result.credits))))
    return int(bool(result.strangers or (result.conflicts and not options.overwrite)))
