"""`tabletop-tutor locale export` and `locale import`."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.common import AddArgument, UsageError, write_file
from tutor.i18n import msg
from tutor.learning.content.pack_zip import read_zip
from tutor.translating.catalogues import Sources
from tutor.translating.sharing import exported, import_zip
from tutor.translating.telling import NOTHING_TO_HAND_IN, how_many, told_of


def add_sharing_arguments(add: AddArgument) -> None:
    add("-o", "--output", type=Path, metavar="FILE", help=msg("for export: the zip to make"))
    add("--by", default="", metavar="NAME", help=msg("for export: your name, for the credit"))
    add("--overwrite", action="store_true", help=msg("for import: in a conflict, take the zip's text"))


def export(options: Namespace, sources: Sources, language: str) -> int:
    path = options.output or Path(f"tabletop-tutor-{language}.zip")
    content, count = exported(sources, language, str(path), options.by)
    if not count:
        raise UsageError(NOTHING_TO_HAND_IN)
    write_file(path, content, options.say)
    print(options.say(how_many(count)))
    return 0


def merge_in(options: Namespace, sources: Sources) -> int:
    say, path = options.say, Path(options.operands[0])
    result = import_zip(sources, read_zip(path), str(path), overwrite=options.overwrite)
    for file in result.changed:
        print(say(msg("Saved as {file}", file=str(file))))
    summary, details = told_of(result)
    for lines in details:
        print(*map(say, lines), sep="\n  ")
    print(*map(say, summary), sep="\n")
    return int(bool(result.strangers or (result.conflicts and not options.overwrite)))
