"""Makes, changes and deletes a teacher's units. A change keeps the comments in a hand-written file."""

import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import save_whole, unused_name
from tutor.files.source import read_text
from tutor.files.typed_text import fold
from tutor.i18n import Words, shipped_languages, translator
from tutor.learning.authoring.toml_editing import key_in
from tutor.learning.authoring.versions import Version, dated
from tutor.learning.content.pack import DELETED, MOST_FILES, too_many_files
from tutor.learning.content.pack_zip import count_content
from tutor.learning.content.unit import OWN, SUFFIX, Unit, UnitItem, Way
from tutor.learning.content.unit_file import FORMAT, MOST_ITEMS, MOST_WEEKS, TOO_MANY_ITEMS, TOO_MANY_WEEKS

_BIN = Path(DELETED, "units")


class UnitDraft:
    """The text of a unit that loads, so that its weeks and items are numbered as the unit's are."""

    def __init__(self, text: str = f"format = {FORMAT}\n", name: str = "") -> None:
        self._top: Any = tomlkit.parse(re.sub(r"\r\n?", "\n", text).rstrip("\n") + "\n")
        self._name = name

    @classmethod
    def copy_of(cls, unit: Unit) -> "UnitDraft":
        draft = cls(read_text(unit.path))
        # Our catalogues do not reach into a pack, so the copy carries its translations.
        if unit.is_shipped:
            _put(draft._top, "title", _in_each_language(unit.title))
            for at, week in enumerate(unit.weeks):
                _put(draft._weeks[at], "title", _in_each_language(week.title))
                for entry, activity in zip(draft._items(at), week.activities, strict=True):
                    _put(entry, "say", activity.say and _in_each_language(activity.say))
        return draft

    @property
    def content(self) -> bytes:
        return re.sub(r"(?<=[^\n])\n(?=\[\[week\]\])", _gap, tomlkit.dumps(self._top)).encode(errors="replace")

    @property
    def _weeks(self) -> Any:
        return self._top.setdefault(key_in(self._top, "week"), tomlkit.aot())

    def _items(self, week: int) -> Any:
        table = self._weeks[week]
        if key_in(table, "items") not in table:
            table["items"] = tomlkit.array().multiline(True)
        return table[key_in(table, "items")]

    def rename(self, title: str) -> None:
        _put(self._top, "title", title)

    def add_week(self) -> None:
        if len(self._weeks) >= MOST_WEEKS:
            raise InvalidFile(self._name, [Problem(TOO_MANY_WEEKS)])
        _insert(self._weeks, len(self._weeks), {})

    def name_week(self, week: int, title: str) -> None:
        _put(self._weeks[week], "title", title)

    def set_due(self, week: int, due: date | None) -> None:
        _put(self._weeks[week], "due", due)

    def move_week(self, week: int, to: int) -> None:
        self._weeks.insert(to, self._weeks.pop(week))

    def remove_week(self, week: int) -> None:
        del self._weeks[week]

    def add_item(self, week: int, item: UnitItem) -> None:
        self._place(week, len(self._items(week)), _written(item))

    def add_activity(self, week: int, way: Way, game: str = "") -> None:
        """One that takes no item."""
        _put(self._top, "format", FORMAT)
        self._place(week, len(self._items(week)), {"do": way.value} | ({"game": game} if game else {}))

    def plan_item(self, week: int, at: int, keys: Mapping[str, object]) -> None:
        """Sets its "do", "minutes" or "say". An empty one is taken out."""
        _put(self._top, "format", FORMAT)
        for key, value in keys.items():
            _put(self._items(week)[at], key, value)

    def move_item(self, week: int, at: int, to_week: int, to: int) -> None:
        entry = self._items(week)[at].unwrap()
        self.remove_item(week, at)
        self._place(to_week, to, entry)

    def remove_item(self, week: int, at: int) -> None:
        del self._items(week)[at]

    def _place(self, week: int, at: int, entry: dict[str, Any]) -> None:
        if len(items := self._items(week)) >= MOST_ITEMS:
            raise InvalidFile(self._name, [Problem(TOO_MANY_ITEMS)])
        _insert(items, at, entry)


def _gap(found: re.Match[str]) -> str:
    """A blank line before a week, unless a comment heads it."""
    return "\n" if found.string[: found.start()].rpartition("\n")[2].startswith("#") else "\n\n"


def _put(table: Any, key: str, value: object) -> None:
    if value:
        table[key_in(table, key)] = value
    else:
        table.pop(key_in(table, key), None)


def _inline(entry: dict[str, Any]) -> Any:
    table = tomlkit.inline_table()
    table.update(entry)
    return table


def _insert(entries: AoT | Array, at: int, entry: dict[str, Any]) -> None:
    entries.insert(at, entry if isinstance(entries, AoT) else _inline(entry))


def _in_each_language(words: Words) -> Any:
    return _inline({language: translator(language)(words) for language in shipped_languages()})


def _written(item: UnitItem) -> dict[str, Any]:
    if item.material and not item.material.is_shipped:
        return {"file": item.material.path.name}
    return {"game": item.game, item.kind: list(item.rules) if item.kind == "drills" else item.id}


def _make_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if (files := count_content([path.name for path in folder.iterdir()])) >= MOST_FILES:
        raise InvalidFile(str(folder), [Problem(too_many_files(files + 1))])


def file_stem(title: str) -> str:
    """One that every system accepts."""
    stem = "-".join(re.findall(r"\w+", fold(title)))[:40] or "unit"
    return f"{stem}-unit" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem) else stem


def create_unit(folder: Path, title: str, draft: UnitDraft) -> str:
    """Returns its id, which is not that of a deleted unit either: a class may still have that one assigned."""
    _make_room(folder)
    draft.rename(title)
    name = unused_name(file_stem(title), SUFFIX, folder, folder / _BIN)
    save_whole(folder / name, draft.content)
    return OWN + stem_of(Path(name))


def stem_of(path: Path) -> str:
    return path.name[: -len(SUFFIX)]


def delete_unit(path: Path) -> None:
    (bin_folder := path.parent / _BIN).mkdir(parents=True, exist_ok=True)
    path.rename(bin_folder / unused_name(stem_of(path), SUFFIX, bin_folder)).touch()


def deleted_units(folder: Path) -> list[Version]:
    return dated(list((folder / _BIN).glob(f"*{SUFFIX}")))


def restore_unit(folder: Path, deleted: Path) -> None:
    _make_room(folder)
    deleted.rename(folder / unused_name(stem_of(deleted), SUFFIX, folder))
