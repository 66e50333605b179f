"""`tabletop-tutor locale export` and `locale import`."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.cli.common import Options, UsageError, write_file
from tutor.i18n import Translator, msg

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
    from tutor.translating.telling import NOTHING_TO_HAND_IN, how_many

    path = options.output or Path(f"tabletop-tutor-{language}.zip")
    content, count = exported(sources, language, str(path), options.by)
    if not count:
        raise UsageError(NOTHING_TO_HAND_IN)
    write_file(path, content, options.say)
    print(options.say(how_many(count)))
    return 0


def merge_in(options: Namespace, sources: "Sources") -> int:
    from tutor.learning.content.pack_zip import read_zip
    from tutor.translating.sharing import import_zip
    from tutor.translating.telling import told_of

    say, path = options.say, Path(options.operands[0])
    result = import_zip(sources, read_zip(path), str(path), overwrite=options.overwrite)
    for file in result.changed:
        print(say(msg("Saved as {file}", file=str(file))))
    summary, details = told_of(result)
    for lines in details:
        print(*map(say, lines), sep="\n  ")
    print(*map(say, summary), sep="\n")
    return int(bool(result.strangers or (result.conflicts and not options.overwrite)))
