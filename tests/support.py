"""Short ways to set a table and to run the command."""

import contextlib
import io
import json
import sys
from pathlib import Path

import pytest

from tutor.cli import main
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.i18n import translator
from tutor.tables.account import Account
from tutor.tables.table_file import read_table

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EN, ZH = translator("en"), translator("zh_Hant")


def toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{json.dumps(key)} = {toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def file_text(game, seats, **top):
    lines = [f"{key} = {toml(value)}" for key, value in {"game": game, **top}.items()]
    for name, seat in zip("ABCDEFGHIJKL", seats, strict=False):
        lines += ["[[seat]]", *(f"{key} = {toml(value)}" for key, value in {"name": name, **seat}.items())]
    return "\n".join(lines) + "\n"


def town(a=(), b=(), c=(), *more, **top):
    """A Butcher, a Worker and a Police Officer, in A's survival phase unless told otherwise."""
    seats = [{"character": who, **dict(seat)} for who, seat in (("butcher", a), ("worker", b), ("police-officer", c))]
    return file_text("zombie-town", [*seats, *more], **{"phase": "survival", **top})


def night(*animals, center=("mouse", "fox"), phase="dawn", **top):
    """Each animal is "name" at the farm, or "name@forest"; a seat may be a table instead."""

    def card(animal):
        if isinstance(animal, dict):
            return {"place": "farm", **animal}
        return {"animal": animal.split("@")[0], "place": "forest" if "@" in animal else "farm"}

    return file_text("animals-night", map(card, animals), phase=phase, center=[*map(card, center)], **top)


def read(text):
    reader = Reader(Source("test.toml", text))
    table, _ = read_table(reader)
    reader.finish()
    return table


class Result(dict):
    def seat(self, name):
        return next(seat for seat in self["table"]["seat"] if seat["name"] == name)

    def column(self, key):
        return [seat[key] for seat in self["table"]["seat"]]

    @property
    def fired(self):
        return {rule.partition(".")[2] for event in self["events"] for rule in (event["rule"], *event["see"])}

    @property
    def refused_by(self):
        return self["refused"] and self["refused"]["rule"].partition(".")[2]


def play(text, seat=None, say=EN):
    table = read(text)
    return Result(
        Account(table, table.start().state.seats[table.position.names.index(seat)] if seat else ALL_SECRETS).as_data(
            say
        )
    )


def make_link(path, target):
    """Skips the test where there can be none: Windows refuses most users, and Wine only pretends."""
    with contextlib.suppress(OSError):
        path.symlink_to(target)
    if sys.platform == "win32" and not path.is_symlink():
        pytest.skip("needs symbolic links")


def run(*argv):
    """The exit status, standard output and standard error of a command."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), err.getvalue()
