"""How a class is doing: now, and over all that it has done."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tutor.classroom.reports import spreadsheet
from tutor.classroom.reports.needs import STATE_NAMES, RuleNeeds, rule_needs
from tutor.classroom.reports.unit_needs import ItemNeeds, item_needs
from tutor.classroom.roster import Pupil, Roster, roll_of
from tutor.games import game_ids
from tutor.i18n import Listing, Translator, Words, msg
from tutor.learning.content.course import Course, Material, course
from tutor.learning.content.pack_identity import without_pack_id
from tutor.learning.content.unit import Unit
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.learning.progress.results import Results, quoted
from tutor.learning.progress.store import peek_setting
from tutor.wording.rulebook import Rule, rulebook

#: A pupil is stuck after this many mistakes at one step, or this many seconds without a move.
STUCK_MISTAKES, STUCK_SECONDS = 2, 120
WORST_RULES = 8


class Whereabouts(NamedTuple):
    material: Material | None = None
    step: int = 0
    stuck: bool = False


class Trouble(NamedTuple):
    rule: Rule
    mistakes: int
    pupils: int
    typical: Words
    remedy: Material | None


class Report:
    def __init__(self, roster: Roster, more: Sequence[Course] = (), unit: Unit | None = None) -> None:
        """`unit` is the one assigned to the class."""
        self.roster, self.pupils, self.unit, self._more = roster, roster.pupils(), unit, more
        courses = [*more, *map(course, game_ids())]
        materials = [material for each in courses for material in each.materials]
        self._materials: dict[tuple[str, ...], Material] = {(each.game, *each.key): each for each in materials}
        self._of_packs = [material for material in materials if material.pack]
        # A class may be sent to a pack before any pupil has opened it.
        for pack in {material.pack for material in materials if material.pack}:
            pack.write_down()

    def afresh(self) -> "Report":
        return Report(self.roster, self._more, self.unit)

    def _results(self, pupil: Pupil) -> Results:
        return Results(self.roster.store_of(pupil), self._of_packs)

    def whereabouts(self, pupil: Pupil) -> Whereabouts:
        """Nothing from before they joined this lesson makes them stuck."""
        joined = self._joinings.get(pupil.id, 0)
        place = self._results(pupil).open_step(joined)
        if not place or not (material := self._materials.get((place.game, place.kind, place.material))):
            return Whereabouts()
        steps = [each.id for each in material.scenario.steps] if material.kind == "scenario" else []
        is_slow = place.mistakes >= STUCK_MISTAKES or time.time() - max(place.at, joined) > STUCK_SECONDS
        step = steps.index(place.step) + 1 if place.step in steps else 0
        return Whereabouts(material, step, bool(steps) and not place.is_passed and is_slow)

    @cached_property
    def _joinings(self) -> dict[str, float]:
        return self.roster.joinings()

    @cached_property
    def _assignment(self) -> tuple[str, ...]:
        return self.roster.assignment

    @property
    def assigned(self) -> Material | None:
        """What the class has been sent to."""
        found = (each.find(*self._assignment[2:]) for each in self._more if len(self._assignment) == 4)
        return self._materials.get(self._assignment[1:]) or next(filter(None, found), None)

    def was_sent(self, pupil: Pupil) -> bool:
        """Whether what the class was sent to has reached them, which it never does one who is absent."""
        return (peek_setting("assignment", self.roster.store_of(pupil)),) == self._assignment[:1]

    def has_finished(self, pupil: Pupil, material: Material) -> bool:
        """And is not part way through it again."""
        results, key = self._results(pupil), (material.game, *material.key)
        was_finished = any(each.is_finished and each[:3] == key for each in results.material_results())
        return was_finished and key not in results.under_way()

    def by_scenario(self) -> dict[tuple[str, str], dict[Pupil, tuple[bool, int]]]:
        """For each scenario that anyone has tried, whether each pupil finished it, and their mistakes."""
        rows: dict[tuple[str, str], dict[Pupil, tuple[bool, int]]] = {
            (material.game, material.id): {} for material in self._materials.values() if material.kind == "scenario"
        }
        for pupil in self.pupils:
            for game, kind, name, is_finished, mistakes in self._results(pupil).material_results():
                if kind == "scenario":
                    rows.setdefault((game, name), {})[pupil] = bool(is_finished), mistakes
        return {key: row for key, row in rows.items() if row}

    def scenario(self, game: str, name: str) -> Material | None:
        return self._materials.get((game, "scenario", name))

    def title(self, game: str, name: str) -> Words:
        material = self.scenario(game, name)
        return material.title if material else without_pack_id(name)

    @cached_property
    def needs(self) -> list[RuleNeeds]:
        return rule_needs({pupil: self._results(pupil) for pupil in self.pupils})

    @cached_property
    def items(self) -> list[ItemNeeds]:
        return item_needs({pupil: self._results(pupil) for pupil in self.pupils}, self.unit) if self.unit else []

    def to_reteach(self) -> list[RuleNeeds]:
        return [needs for needs in self.needs if needs.needy][:WORST_RULES]

    def remedy(self, needs: RuleNeeds) -> Material | None:
        """The scenario that teaches the rule, or else one in which it went wrong."""
        if taught := taught_by(needs.rule.game, needs.rule.id):
            return taught.material
        wrongs = (wrong for standing in needs.standings.values() for wrong in standing.wrongs)
        return next(filter(None, (self.scenario(wrong.game, wrong.material) for wrong in wrongs)), None)

    def suggestion(self, needs: RuleNeeds) -> Words:
        if not (remedy := self.remedy(needs)):
            return msg("Go over the rule with them.")
        if needs.is_for_everyone:
            return msg("Half the class or more need this. Project “{title}”, then send it to them.", title=remedy.title)
        return msg("Send “{title}” to just these pupils.", title=remedy.title)

    def _needy(self, rule: Rule) -> Words:
        return Listing([pupil.name for needs in self.needs if needs.rule is rule for pupil in needs.needy])

    def troubles(self) -> list[Trouble]:
        quotes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        pupils: dict[tuple[str, str], set[Pupil]] = defaultdict(set)
        for pupil in self.pupils:
            for game, rule, quote, times in self._results(pupil).rule_mistakes():
                if times and game in game_ids() and rule in rulebook(game):
                    quotes[game, rule][quote] += times
                    pupils[game, rule].add(pupil)
        troubles = []
        for key in sorted(quotes, key=lambda key: (-len(pupils[key]), -quotes[key].total(), key))[:WORST_RULES]:
            typical = next(filter(None, (quoted(quote) for quote, _ in quotes[key].most_common())), "")
            entry, taught = rulebook(key[0])[key[1]], taught_by(*key)
            troubles.append(
                Trouble(entry, quotes[key].total(), len(pupils[key]), typical, taught.material if taught else None)
            )
        return troubles

    def tables(self) -> Iterator[list[list[Words]]]:
        """Pupils by scenario, the rules that go wrong most, and the grids. Each starts with its headings.

        Teachers' own sheets may refer to the cells of the first two, so what is new goes after them or to their right.
        """
        scenarios = self.by_scenario()
        yield [
            [msg("Pupil"), *(self.title(*key) for key in scenarios)],
            *([pupil.name, *(_cell(row.get(pupil)) for row in scenarios.values())] for pupil in self.pupils),
        ]
        yield [
            [
                msg("Rule"),
                msg("Pupils"),
                msg("Mistakes"),
                msg("Typical wrong move"),
                msg("Scenario that teaches it"),
                msg("Who needs help"),
            ],
            *(
                [
                    each.rule.title,
                    each.pupils,
                    each.mistakes,
                    each.typical,
                    each.remedy.title if each.remedy else "",
                    self._needy(each.rule),
                ]
                for each in self.troubles()
            ),
        ]
        for columns in (
            [(needs.rule.title, needs.standings) for needs in self.needs],
            [(needs.item.title, needs.standings) for needs in self.items],
        ):
            if columns:
                yield [
                    [msg("Pupil"), *(title for title, _ in columns)],
                    *([pupil.name, *(standings[pupil].words for _, standings in columns)] for pupil in self.pupils),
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
                [msg("{title}: {text}", title=name, text=roll_of(pupils)) for name, pupils in groups if pupils],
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
        for needs in self.to_reteach():
            who = msg("{title}: {text}", title=msg("Who needs help"), text=roll_of(needs.needy))
            yield msg("To reteach: {rule}", rule=needs.rule.title), [who, self.suggestion(needs)]
        for week, item, standings in self.items:
            names = [
                (name, [pupil for pupil in standings if standings[pupil].state is state])
                for state, name in STATE_NAMES.items()
            ]
            lines: list[Words] = [msg("{title}: {text}", title=name, text=roll_of(who)) for name, who in names if who]
            yield msg("{title}: {text}", title=week.title, text=item.title), lines

    def as_csv(self, say: Translator) -> bytes:
        return spreadsheet.as_csv(self.tables(), say)


def _cell(result: tuple[bool, int] | None) -> Words:
    if result is None:
        return ""
    done, mistakes = result
    return msg("done, {wrong} wrong", wrong=mistakes) if done else msg("started, {wrong} wrong", wrong=mistakes)
