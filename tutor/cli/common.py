"""What the commands share."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tutor.files.saving import save_whole
from tutor.games import Job, game_ids
from tutor.i18n import Translator, Words, msg
from tutor.i18n.printable import UNPRINTABLE

if TYPE_CHECKING:
    from tutor.engine.game import AnyGame
    from tutor.learning.content.pack import Pack

#: As `add_argument` of argparse, but its help is words in no language yet.
AddArgument: TypeAlias = Callable[..., None]


class UsageError(Exception):
    """A command cannot go on. Its words are printed, and the exit status is 2."""

    def __init__(self, why: Words) -> None:
        self.why = why


def game_named(typed: str, job: Job = "rules") -> str:
    from tutor.files.reading import unknown
    from tutor.tables.table_file import find_game

    if game_id := find_game(typed, job):
        return game_id
    raise UsageError(unknown(typed, game_ids(job)))


def check_players(game: "AnyGame", players: int) -> int:
    if players not in game.players:
        raise UsageError(
            msg("This game takes {fewest} to {most} players.", fewest=game.players[0], most=game.players[-1])
        )
    return players


def add_json_flag(add: AddArgument) -> None:
    add("--json", action="store_true", help=msg("print JSON, for programs"))


def add_class_flag(add: AddArgument) -> None:
    add("--class", dest="class_name", metavar="NAME", help=msg("default: the class last used"))


def pack_of(options: Namespace, *, or_usual: bool = False) -> "Pack | None":
    """The pack named by --pack, after a word on each file in it that is broken."""
    from tutor.folders import usual_pack
    from tutor.learning.content.pack import Pack

    folder = options.pack or (usual_pack() if or_usual and usual_pack().is_dir() else None)
    pack = Pack(folder) if folder else None
    report_broken(pack, options.say)
    return pack


def report_broken(pack: "Pack | None", say: Translator) -> None:
    for error in pack.broken if pack else ():
        print(say(error), file=sys.stderr)


def write_file(path: Path, content: bytes, say: Translator) -> None:
    save_whole(path, content)
    print(say(msg("Saved as {file}", file=str(path))))


def print_json(value: object) -> None:
    import json

    text = json.dumps(value, ensure_ascii=(getattr(sys.stdout, "encoding", "") or "").lower() != "utf-8")
    # Escaped, not replaced, so that a program can still open a file by the name that it is given.
    print(UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
