"""Changes to a TOML file that leave the rest of it, comments included, as its author typed it."""

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import Array, Table

from tutor.files.source import comments_in
from tutor.files.typed_text import fold
from tutor.tables.writing import keys_text, value_text

#: A heading, with the comments that stand just above it.
_HEADING = re.compile(r"^(?:[ \t]*#.*\n)*[ \t]*(\[\[?)[ \t]*[\"']?([^\]\"'.\n]+)[\"']?[ \t]*(\.)?", re.M)


def key_in(table: Mapping[str, Any], key: str) -> str:
    """As it was typed there, if it is there."""
    return next((typed for typed in table if fold(typed) == fold(key)), key)


def get(table: Mapping[str, Any], key: str, default: Any = None) -> Any:
    return table.get(key_in(table, key), default)


def put(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    """None removes a key."""
    for key, value in changes.items():
        typed = key_in(table, key)
        if value is None:
            table.pop(typed, None)
        elif table.get(typed) != value:
            inside, item = _comments_inside(table.get(typed)), tomlkit.value(value_text(value))
            table[typed] = item.comment(" ".join(inside)) if inside else item


def _comments_inside(item: object) -> list[str]:
    if not isinstance(item, Table | Array):
        return []
    return comments_in(f"{item.trivia.comment}\n{item.as_string()}")


def _headings(text: str) -> Iterator[re.Match[str]]:
    for heading in _HEADING.finditer(text):
        # What looks like one may lie inside a long string or a list, and then all before it is not yet TOML.
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(text[: heading.start()])
            yield heading


def split_blocks(text: str, name: str) -> tuple[str, list[str]]:
    """The file less its [[name]] tables, and each of those with its own comments."""
    headings = list(_headings(text))
    ends = [*(heading.start() for heading in headings), len(text)]
    rest, blocks = text[: ends[0]], list[str]()
    for heading, end in zip(headings, ends[1:], strict=True):
        section = text[heading.start() : end].rstrip() + "\n\n"
        if fold(heading[2]) != name:
            rest += section
        elif heading[3] and blocks:
            blocks[-1] += section
        else:
            blocks.append(section)
    top = tomlkit.parse(rest)
    if (inline := top.pop(key_in(top, name), None)) is None:
        return rest, blocks
    comments = "\n".join(_comments_inside(inline))
    return f"{top.as_string().rstrip()}\n\n{comments}", [new_block(name, each) for each in inline.unwrap()]


def new_block(name: str, keys: Mapping[str, Any]) -> str:
    return f"[[{name}]]\n{keys_text({key: value for key, value in keys.items() if value is not None})}"


def joined_blocks(rest: str, blocks: list[str]) -> str:
    return "\n\n".join(part.strip("\n") for part in (rest, *blocks)) + "\n"
