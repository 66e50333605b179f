"""Reads a unit's file."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from tutor.engine.position import KeyPath
from tutor.files.reading import Reader, unknown
from tutor.files.source import Source
from tutor.files.typed_dates import read_date
from tutor.files.typed_text import excerpt, fold
from tutor.folders import LESSONS
from tutor.games import game_ids
from tutor.i18n import Listing, msg, shipped_languages
from tutor.i18n.catalogue import PACK
from tutor.learning.content.course import Material, course
from tutor.learning.content.unit import GAME_WAYS, OWN, PLAIN_WAYS, SUFFIX, WAYS_OF, Activity, Unit, UnitItem, Way, Week
from tutor.tables.table_file import find_game
from tutor.wording.rulebook import rulebook

#: Format 1 is format 2 without "do", "minutes" and "say".
FORMAT = 2
MOST_WEEKS, MOST_ITEMS, MOST_RULES, MOST_MINUTES = 60, 50, 10, 120
TOO_MANY_WEEKS = msg("A unit may have {most} weeks at most.", most=MOST_WEEKS)
TOO_MANY_ITEMS = msg("A week may have {most} items at most.", most=MOST_ITEMS)
_KINDS = ("lesson", "scenario", "file", "drills")


def load_unit(path: Path, domain: str, own: Sequence[Material] = ()) -> Unit:
    """`own` is the pack's lessons and scenarios. Raises InvalidFile, but not for an item that is merely missing."""
    return read_unit(Source.read(path), domain, own)


def read_unit(source: Source, domain: str, own: Sequence[Material] = ()) -> Unit:
    path = Path(source.name)
    reader, name = Reader(source, domain), path.name[: -len(SUFFIX)]
    top = reader.table((), reader.source.data, ("format", "title", "week"))
    if (version := reader.integer(("format",), top.get("format", 1))) not in (None, 1):
        reader.require_format(version, FORMAT)
    title = reader.text(("title",), top.get("title", "")) or name
    listed = list(reader.items(("week",), top.get("week", [])))
    if len(listed) > MOST_WEEKS:
        reader.complain(("week",), TOO_MANY_WEEKS)
    weeks = tuple(_week(reader, *each, number, own) for number, each in enumerate(listed[:MOST_WEEKS], 1))
    reader.finish()
    return Unit(f"{OWN if domain.startswith(PACK) else ''}{name}", title, weeks, path, tuple(reader.messages))


@cache
def shipped_units() -> tuple[Unit, ...]:
    return tuple(
        load_unit(path, "units")
        for game in game_ids("teaching")
        for path in sorted((LESSONS / game).glob(f"*{SUFFIX}"))
    )


def _week(reader: Reader, place: KeyPath, value: object, number: int, own: Sequence[Material]) -> Week:
    week = reader.table(place, value, ("title", "due", "items"))
    title = reader.text((*place, "title"), week.get("title", "")) or msg("Week {number}", number=number)
    listed = list(reader.items((*place, "items"), week.get("items", [])))
    if len(listed) > MOST_ITEMS:
        reader.complain((*place, "items"), TOO_MANY_ITEMS)
    activities = (_activity(reader, *each, own) for each in listed[:MOST_ITEMS])
    return Week(title, _due(reader, (*place, "due"), week.get("due", "")), tuple(filter(None, activities)))


def _due(reader: Reader, place: KeyPath, value: object) -> date | None:
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    due = read_date(value) if isinstance(value, str) else None
    if due is None and value != "":
        reader.complain(place, msg("This should be a date with its year, such as 2027-03-05."))
    return due


def _activity(reader: Reader, place: KeyPath, value: object, own: Sequence[Material]) -> Activity | None:
    before, entry = len(reader.problems), reader.table(place, value, ("game", *_KINDS, "do", "minutes", "say"))
    games = list(game_ids("teaching"))
    typed = reader.string((*place, "game"), entry.get("game", ""))
    if typed and not (games := list(filter(None, [find_game(typed, "teaching")]))):
        reader.complain((*place, "game"), unknown(typed, game_ids("teaching")))
    way = Way(reader.word((*place, "do"), entry.get("do", Way.TABLETS), list(Way)) or Way.TABLETS)
    minutes = reader.number((*place, "minutes"), entry.get("minutes", 0), MOST_MINUTES) or 0
    say = reader.text((*place, "say"), entry.get("say", "")) or ""
    if len(reader.problems) > before:
        return None
    if way in (*PLAIN_WAYS, *GAME_WAYS) and not any(kind in entry for kind in _KINDS):
        if way in GAME_WAYS and not typed:
            reader.complain(place, msg('Say which game this is for, with game = "…".'))
        return Activity(way, None, games[0] if way in GAME_WAYS else "", minutes, say)
    if not (item := _item(reader, place, entry, games, own)):
        return None
    if not item.is_missing and way not in WAYS_OF[item.kind]:
        choices = Listing([each.value for each in WAYS_OF[item.kind]], "or")
        reader.complain((*place, "do"), msg("This item cannot be used that way. Try {choices}.", choices=choices))
    return Activity(way, item, item.game, minutes, say)


def _item(
    reader: Reader, place: KeyPath, item: dict[str, Any], games: Sequence[str], own: Sequence[Material]
) -> UnitItem | None:
    kinds = [kind for kind in _KINDS if kind in item]
    if len(kinds) != 1:
        reader.complain(place, msg("An item needs exactly one of lesson, scenario, file and drills."))
        return None
    kind = kinds[0]
    if kind == "drills":
        return _drills(reader, (*place, kind), item[kind], games)
    if (name := reader.string((*place, kind), item[kind])) is None:
        return None
    if kind == "file":
        materials, is_lesson = list(own), name.casefold().endswith(".md")
    else:
        materials = [material for game in games for material in course(game).materials] + [
            material for material in own if material.game in games
        ]
        materials, is_lesson = [material for material in materials if material.kind == kind], kind == "lesson"
    found = _named(materials, name, str) or _named(materials, name, fold)
    if len({material.game for material in found if material.is_shipped}) > 1:
        reader.complain(place, msg('Both games have "{typed}". Say which, with game = "…".', typed=excerpt(name)))
    return UnitItem.of(found[0]) if found else UnitItem("", "lesson" if is_lesson else "scenario", name)


def _named(materials: Sequence[Material], name: str, spelling: Callable[[str], str]) -> list[Material]:
    wanted = spelling(name)
    return [
        material for material in materials if wanted in (spelling(material.path.name), spelling(material.path.stem))
    ]


def _drills(reader: Reader, place: KeyPath, value: Any, games: Sequence[str]) -> UnitItem | None:
    listed = reader.items(place, [value] if isinstance(value, str) else value)
    typed = [name for each in listed if (name := reader.string(*each)) is not None]
    if not 0 < len(typed) <= MOST_RULES:
        reader.complain(place, msg("Drills need from 1 to {most} rules.", most=MOST_RULES))
        return None
    known = {game: _rule_spellings(game, typed) for game in games}
    fitting = [game for game in games if all(fold(name) in known[game] for name in typed)]
    if len(fitting) > 1:
        reader.complain(place, msg('Both games have "{typed}". Say which, with game = "…".', typed=excerpt(typed[0])))
    spellings = known[game := max(games, key=lambda game: sum(fold(name) in known[game] for name in typed))]
    for name in typed:
        if fold(name) not in spellings:
            reader.complain(place, unknown(name, spellings))
    return UnitItem(game, "drills", rules=tuple(dict.fromkeys(spellings.get(fold(name), "") for name in typed)))


def _rule_spellings(game: str, typed: Sequence[str]) -> dict[str, str]:
    """Ids, and titles too if those are not enough, which takes reading every language's catalogue."""
    rules = rulebook(game)
    languages = () if all(fold(name) in rules for name in typed) else shipped_languages()
    titles = {
        fold(title): rule.id for rule in rules.values() for code in languages for title in rule.title.wordings(code)
    }
    return titles | {rule: rule for rule in rules}
