"""How a class is doing: now, and over all that it has done."""

import csv
import io
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.classroom.roster import Pupil, Roster
from tutor.games import game_ids
from tutor.i18n import ByLanguage, Listing, Translator, Words, msg
from tutor.learning.content.course import Course, Unit, course
from tutor.learning.play.practice_links import taught_by
from tutor.learning.progress.store import peek
from tutor.wording.rulebook import Rule, rulebook

#: A pupil is stuck after this many mistakes at one step, or this many seconds without a move.
STUCK_MISTAKES, STUCK_SECONDS = 2, 120
WORST_RULES = 8


class Whereabouts(NamedTuple):
    unit: Unit | None = None
    step: int = 0
    stuck: bool = False


class Trouble(NamedTuple):
    rule: Rule
    mistakes: int
    pupils: int
    typical: Words
    remedy: Unit | None


class Report:
    def __init__(self, roster: Roster, more: Sequence[Course] = ()) -> None:
        self.roster, self.pupils = roster, roster.pupils()
        courses = [*more, *map(course, game_ids())]
        self._units: dict[tuple[str, ...], Unit] = {
            (unit.game, unit.kind, unit.id): unit for each in courses for unit in each.units
        }

    def whereabouts(self, pupil: Pupil) -> Whereabouts:
        query = """SELECT game, kind, unit, step, replay.at, coalesce(mistakes, 0), coalesce(done, 0)
            FROM replay LEFT JOIN result USING (learner, game, kind, unit, step) WHERE open"""
        for game, kind, name, step, at, mistakes, done in peek(self.roster.store_of(pupil), query):
            if unit := self._units.get((game, kind, name)):
                steps = [each.id for each in unit.scenario.steps] if kind == "scenario" else []
                stuck = bool(steps) and not done and (mistakes >= STUCK_MISTAKES or time.time() - at > STUCK_SECONDS)
                return Whereabouts(unit, steps.index(step) + 1 if step in steps else 0, stuck)
        return Whereabouts()

    @property
    def assigned(self) -> Unit | None:
        """What the class has been sent to."""
        return self._units.get(self.roster.assignment[1:])

    def has_finished(self, pupil: Pupil, unit: Unit) -> bool:
        query = "SELECT 1 FROM result WHERE (game, kind, unit, step) = (?, ?, ?, '') AND done"
        return bool(peek(self.roster.store_of(pupil), query, unit.game, *unit.key))

    def by_scenario(self) -> dict[tuple[str, str], dict[Pupil, tuple[bool, int]]]:
        """For each scenario that anyone has tried, whether each pupil finished it, and their mistakes."""
        query = """SELECT game, unit, max(done), sum(mistakes) FROM (
                SELECT game, kind, unit, step = '' AND done AS done, mistakes FROM result
                UNION ALL SELECT game, kind, unit, 0, 0 FROM replay
            ) WHERE kind = 'scenario' GROUP BY game, unit"""
        results: dict[tuple[str, ...], dict[Pupil, tuple[bool, int]]] = {key: {} for key in self._units}
        for pupil in self.pupils:
            for game, name, done, mistakes in peek(self.roster.store_of(pupil), query):
                results.setdefault((game, "scenario", name), {})[pupil] = bool(done), mistakes
        return {(key[0], key[2]): row for key, row in results.items() if row}

    def title(self, game: str, name: str) -> Words:
        unit = self._units.get((game, "scenario", name))
        return unit.title if unit else name

    def troubles(self) -> list[Trouble]:
        mistakes: Counter[tuple[str, str]] = Counter()
        pupils: Counter[tuple[str, str]] = Counter()
        slips: Counter[tuple[str, str, str]] = Counter()
        for pupil in self.pupils:
            store = self.roster.store_of(pupil)
            for game, rule, wrongs in peek(store, "SELECT game, rule, wrongs FROM mastery WHERE wrongs"):
                mistakes[game, rule] += wrongs
                pupils[game, rule] += 1
            slips.update(
                {
                    (game, rule, what): times
                    for game, rule, what, times in peek(store, "SELECT game, rule, what, times FROM slip")
                }
            )
        worst = sorted(
            (key for key in mistakes if key[1] in rulebook(key[0])), key=lambda key: (-pupils[key], -mistakes[key], key)
        )
        troubles = []
        for game, rule in worst[:WORST_RULES]:
            typical = [ByLanguage(json.loads(slip[2])) for slip, _ in slips.most_common() if slip[:2] == (game, rule)]
            taught = taught_by(game, rule)
            troubles.append(
                Trouble(
                    rulebook(game)[rule],
                    mistakes[game, rule],
                    pupils[game, rule],
                    typical[0] if typical else "",
                    taught.unit if taught else None,
                )
            )
        return troubles

    def tables(self) -> Iterator[list[list[Words]]]:
        """Pupils by scenario, then the rules that go wrong most. Each starts with its headings."""
        scenarios = self.by_scenario()
        yield [
            [msg("Pupil"), *(self.title(*key) for key in scenarios)],
            *([pupil.name, *(_cell(row.get(pupil)) for row in scenarios.values())] for pupil in self.pupils),
        ]
        yield [
            [msg("Rule"), msg("Pupils"), msg("Mistakes"), msg("Typical wrong move"), msg("Scenario that teaches it")],
            *(
                [each.rule.title, each.pupils, each.mistakes, each.typical, each.remedy.title if each.remedy else ""]
                for each in self.troubles()
            ),
        ]

    def sections(self) -> Iterator[tuple[Words, list[Words]]]:
        """The same as the tables, to be read on a screen."""
        scenarios = self.by_scenario()
        if not scenarios:
            yield msg("Nobody has tried a scenario yet."), []
        for key, row in scenarios.items():
            groups = (
                (msg("Finished"), [pupil for pupil in row if row[pupil][0]]),
                (msg("Started"), [pupil for pupil in row if not row[pupil][0]]),
                (msg("Not started"), [pupil for pupil in self.pupils if pupil not in row]),
            )
            yield (
                self.title(*key),
                [
                    msg("{title}: {text}", title=name, text=Listing([pupil.name for pupil in pupils]))
                    for name, pupils in groups
                    if pupils
                ],
            )
        for each in self.troubles():
            heading = msg(
                "Often wrong: {rule} (pupils: {pupils}, mistakes: {mistakes})",
                rule=each.rule.title,
                pupils=each.pupils,
                mistakes=each.mistakes,
            )
            facts = (
                (msg("Typical wrong move"), each.typical),
                (msg("Scenario that teaches it"), each.remedy.title if each.remedy else ""),
            )
            yield heading, [msg("{title}: {text}", title=name, text=text) for name, text in facts if text]

    def as_csv(self, say: Translator) -> bytes:
        """With a BOM, without which Excel garbles Chinese."""
        text = io.StringIO()
        for table in self.tables():
            csv.writer(text).writerows([*([_as_text(say(cell)) for cell in row] for row in table), []])
        return text.getvalue().encode("utf-8-sig")


def _cell(result: tuple[bool, int] | None) -> Words:
    if result is None:
        return ""
    done, mistakes = result
    return msg("done, {wrong} wrong", wrong=mistakes) if done else msg("started, {wrong} wrong", wrong=mistakes)


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
