"""The messages of each kind of piece, worked out from where they were extracted. In doubt, a message is included."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

import tutor.games
from tutor.games import game_ids
from tutor.i18n.words import APP_DOMAIN
from tutor.learning.content.course import Material, course, teach_chapter
from tutor.learning.content.rule_entry import entry_sections
from tutor.learning.content.unit_file import shipped_units
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.presenters.one_game import TEACH
from tutor.presenters.translator.desk import sources
from tutor.presenters.translator.hearing import Needed, needed_in
from tutor.translating.extract import FoundMessage
from tutor.wording.cast import CAST
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

#: A source file's messages go to the part that lists the longest start of its path, so a new file joins its folder's.
_PARTS = {
    "every page": "i18n/ terminal/ web/labels presenters/session presenters/pages/ presenters/home/switches",
    "rule": "presenters/rules/rule.py learning/content/rule_entry learning/play/scenarios/practice_links",
    "lesson": "presenters/course/lesson",
    "table": "presenters/table/ presenters/boards/board wording/",
    "scenario": "presenters/course/scenario learning/play/scenarios/ learning/content/question",
    "teach": "presenters/course/teach",
    "practice": "presenters/practice/ learning/play/ learning/rooms/ wording/cast",
    "seating": "presenters/box/house_rules presenters/box/players",
    "box": "presenters/box/ presenters/pages/host",
    "dialogs": "presenters/dialogs presenters/one_game",
    "aid": "presenters/aid wording/aid classroom/printing/player_aid",
    "lookup": "presenters/rules/ presenters/position/ learning/search/ learning/authoring/drafting "
    "terminal/screens/search",
    "menus": "presenters/ wording/dates learning/content/unit.py learning/progress/",
    "none": "presenters/boards/ presenters/teacher/ presenters/units/ presenters/translator/ "
    "learning/play/scenarios/slides learning/play/mistake_slides terminal/screens/grid terminal/screens/translating",
}
#: How the keys of some explanations begin: those of the coach, drills, charts and table files.
_NEVER_AT_A_TABLE = ("coach-", "misreading-", "part-", "fault-")
_NOT_IN_A_SCENARIO = (*_NEVER_AT_A_TABLE, "script-")
_NOT_WITH_THE_BOX = (*_NEVER_AT_A_TABLE, "do-", "missed-", "talk-", "know-")
_CITED = re.compile(r'record\(\s*([^,]+),\s*"([\w-]+)"')


@cache
def _part_of(origin: str) -> str:
    fits = [
        (len(start), part) for part, starts in _PARTS.items() for start in starts.split() if origin.startswith(start)
    ]
    return max(fits, default=(0, "none"))[1]


def is_for_learners(use: FoundMessage) -> bool:
    return use.message.domain != APP_DOMAIN or _part_of(use.origin) != "none"


@cache
def _by_origin(domain: str) -> dict[str, list[Needed]]:
    found = defaultdict(list)
    for uses in sources()[domain].values():
        for use in uses:
            found[use.origin].append(Needed.of(use.message))
    return found


def _whole(*domains: str) -> list[Needed]:
    return [needed for domain in domains for each in _by_origin(domain).values() for needed in each]


@cache
def _code(*parts: str, board: str = "") -> list[Needed]:
    board = f"presenters/boards/{board.replace('-', '_')}.py"
    files = _by_origin(APP_DOMAIN).items()
    return [needed for at, each in files if at == board or _part_of(at) in (*parts, "every page") for needed in each]


def _cards(game: str) -> set[str]:
    return {rule.id for rule in rulebook(game).values() if rule.card_type}


@cache
def _cards_behind(game: str) -> dict[str, set[str]]:
    """For each explanation, cards of which one must be in play: those in its key, or all that it is told for."""
    cards, cited = _cards(game), defaultdict(set)
    for path in (Path(tutor.games.__file__).parent / game.replace("-", "_")).rglob("*.py"):
        for rule, key in _CITED.findall(path.read_text("utf-8")):
            cited[key].add(rule.strip('"'))
    return {
        key: {card for card in cards if f"-{card}-" in f"-{key}-"} or (cited[key] if cited[key] <= cards else set())
        for key in _by_origin(f"{game}-explanations")
    }


def _told(game: str, but: tuple[str, ...], absent: Collection[str] = ()) -> Iterator[Needed]:
    for key, each in _by_origin(f"{game}-explanations").items():
        cards = _cards_behind(game)[key]
        if not key.startswith(but) and not (cards and cards.issubset(absent)):
            yield from each


def _names(game: str, absent: Collection[str] = ()) -> Iterator[Needed]:
    for key, each in _by_origin(f"{game}-names").items():
        shown = (needed for needed in each if not (needed.context or "").endswith("also"))
        yield from (needed for needed in shown if key not in absent or needed.context == "name")


@cache
def _entry(game: str, rule_id: str, *, with_example: bool) -> list[Needed]:
    rule, taught = rulebook(game)[rule_id], with_example and taught_by(game, rule_id)
    related = [rulebook(game)[each].title for each in rule.related]
    return needed_in([rule.title, [*entry_sections(rule, taught.example if taught else "")], rule.details, related])


def _entries(game: str, absent: Collection[str] = ()) -> Iterator[Needed]:
    """A card's is opened from the card, with an example. Any other is opened by "why?", which stands in for that."""
    for rule in rulebook(game).values():
        if rule.id not in absent:
            yield from _entry(game, rule.id, with_example=bool(rule.card_type))


def _aid(game: str) -> list[Needed]:
    return [*_whole(f"{game}-aid"), *_code("aid")]


def _titles(game: str) -> list[Needed]:
    return needed_in([[chapter.title, [each.title for each in chapter.materials]] for chapter in course(game).chapters])


def of_lesson(material: Material) -> Iterable[Needed]:
    game, lesson = material.game, material.lesson
    yield from needed_in([glossary(game).game(), material.title, lesson])
    yield from _code("lesson", "rule")
    for kind, _, name in (link.partition(":") for link in lesson.links):
        if kind == "rule":
            yield from _entry(game, name, with_example=True)
        elif linked := course(game).find(kind, name):
            yield from needed_in(linked.title)


def of_scenario(material: Material) -> Iterable[Needed]:
    game, scenario = material.game, material.scenario
    at_the_start = repr(scenario.start().state)
    absent = [] if scenario.table.position.is_new_game else [c for c in _cards(game) if repr(c) not in at_the_start]
    quotes_a_goal = any(check.role for step in scenario.steps if step.goal for check in step.goal.checks)
    yield from needed_in([scenario.messages, scenario.names])
    yield from _titles(game) if scenario.is_unaided else ()
    yield from _code("aid") if material == course(game).opening else ()
    yield from (needed for needed in _names(game, absent) if needed.context != "heading" or quotes_a_goal)
    yield from _code("scenario", "table", "rule", board=game)
    yield from (*_told(game, _NOT_IN_A_SCENARIO, absent), *_entries(game, absent))


def of_teach(game: str) -> Iterable[Needed]:
    scenes = [each.scenario for each in teach_chapter(game).materials]
    yield from needed_in([TEACH, [[scene.messages, scene.names] for scene in scenes]])
    yield from (*_names(game), *_code("teach", "table", "rule", board=game), *_entries(game))
    yield from _told(game, _NOT_IN_A_SCENARIO)


def of_box(game: str) -> Iterable[Needed]:
    yield from (*_names(game), *_whole(f"{game}-hosting"), *_code("box", "seating", "dialogs"))
    yield from (*_told(game, _NOT_WITH_THE_BOX), *_aid(game))
    yield from needed_in([[rule.title, rule.text, rule.readings and rule.details] for rule in rulebook(game).values()])


def of_practice(game: str) -> Iterable[Needed]:
    yield from (*_names(game), *_code("practice", "seating", "table", "scenario", "rule", "dialogs", board=game))
    yield from (*_whole(f"{game}-drills", f"{game}-explanations"), *_entries(game), *_titles(game), *_aid(game))


def of_lookup() -> Iterable[Needed]:
    """It searches the rules and lessons of every game, and answers by playing."""
    yield from needed_in([*CAST.values()])
    for game in game_ids("teaching"):
        yield from _code("lookup", "rule", "table", "dialogs", board=game)
        yield from _whole(f"{game}-names", f"{game}-asking", f"{game}-answers", f"{game}-rules")
        yield from (*_told(game, ()), *_entries(game), *_titles(game))
        yield from needed_in([each.lesson.messages for each in course(game).materials if each.kind == "lesson"])


def of_menus() -> Iterable[Needed]:
    yield from (*_code("menus", "dialogs"), *needed_in([unit.messages for unit in shipped_units()]))
    for game in game_ids("teaching"):
        yield from (*(needed for needed in _names(game) if needed.context == "game"), *_titles(game))
