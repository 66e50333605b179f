"""How a class is doing: now, and over all that it has done."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tutor.classroom.reports import spreadsheet
from tutor.classroom.reports.activity import EXIT_CHECK, ClassActivity, activity_table, question_table
from tutor.classroom.reports.needs import STATE_NAMES, RuleNeeds, rule_needs
from tutor.classroom.reports.unit_needs import ItemNeeds, item_needs
from tutor.classroom.reports.work import works_of
from tutor.classroom.roster import Pupil, Roster
from tutor.games import game_ids
from tutor.i18n import Listing, Translator, Words, msg
from tutor.learning.content.course import Course, Material, course
from tutor.learning.content.pack_identity import without_pack_id
from tutor.learning.content.unit import Unit
from tutor.learning.play.scenarios.practice_links import taught_by
from tutor.learning.progress.places import Kind
from tutor.learning.progress.results import quoted
from tutor.wording.rulebook import Rule, rulebook

#: A pupil is stuck after this many mistakes at one step, or this many seconds without a move.
STUCK_MISTAKES, STUCK_SECONDS = 2, 120
WORST_RULES = 8
_PASTIMES: Mapping[str, Words] = {
    Kind.GAME: msg("A whole game"), Kind.DRILLS: msg("Drills"), Kind.EXIT_CHECK: EXIT_CHECK,
}  # fmt: skip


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
        # A class may be sent to a pack before any pupil has opened it.
        for pack in {material.pack for material in materials if material.pack}:
            pack.write_down()
        self._works = works_of(roster, self.pupils, [material for material in materials if material.pack])
        self._names = roster.names()

    def afresh(self) -> "Report":
        """This very report, if it is still true."""
        new = Report(self.roster, self._more, self.unit)
        return self if (new._works, new._names) == (self._works, self._names) else new

    def named(self, pupil: Pupil) -> Words:
        """For the teacher's eyes alone."""
        return pupil.named(self._names)

    def row_name(self, pupil: Pupil) -> str:
        return f"{pupil.name} {self._names.get(pupil.id, '')}".strip()

    def _roll(self, pupils: Iterable[Pupil]) -> Words:
        return Listing([*map(self.named, pupils)])

    def whereabouts(self, pupil: Pupil, freed_at: float = 0.0) -> Whereabouts:
        """Nothing from before they joined this lesson makes them stuck, nor any time before `freed_at`."""
        joined = self._joinings.get(pupil.id, 0)
        place = self._works[pupil].open_step(joined)
        if not place or not (material := self._materials.get((place.game, place.kind, place.material))):
            return Whereabouts()
        steps = [each.id for each in material.scenario.steps] if material.kind == "scenario" else []
        is_slow = place.mistakes >= STUCK_MISTAKES or time.time() - max(place.at, joined, freed_at) > STUCK_SECONDS
        step = steps.index(place.step) + 1 if place.step in steps else 0
        return Whereabouts(material, step, bool(steps) and not place.is_passed and is_slow)

    def doing(self, pupil: Pupil) -> Words:
        """What they have open, if that is neither a lesson nor a scenario."""
        return _PASTIMES.get(self._open_kind(pupil), "")

    def is_playing(self, pupil: Pupil) -> bool:
        return self._open_kind(pupil) == Kind.GAME

    def _open_kind(self, pupil: Pupil) -> str:
        place = self._works[pupil].open_step(self._joinings.get(pupil.id, 0))
        return place.kind if place else ""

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

    @property
    def exit_check_sent(self) -> str:
        """The game, if that is what the class has been sent to."""
        return self._assignment[1] if self._assignment[2:3] == (Kind.EXIT_CHECK,) else ""

    def has_sat(self, pupil: Pupil) -> bool:
        """Whether they have finished the exit check since the class was sent to it."""
        work, game = self._works[pupil], self.exit_check_sent
        sittings = work.activity[game].sittings if game in work.activity and self.was_sent(pupil) else ()
        return any(each.is_finished and each.at >= int(self._assignment[0]) / 1e9 for each in sittings)

    def was_sent(self, pupil: Pupil) -> bool:
        """Whether what the class was sent to has reached them, which it never does one who is absent."""
        return (self._works[pupil].assignment,) == self._assignment[:1]

    def has_finished(self, pupil: Pupil, material: Material) -> bool:
        """And is not part way through it again."""
        work, key = self._works[pupil], (material.game, *material.key)
        was_finished = any(each.is_finished and each[:3] == key for each in work.materials)
        return was_finished and key not in work.under_way

    def by_scenario(self) -> dict[tuple[str, str], dict[Pupil, tuple[bool, int]]]:
        """For each scenario that anyone has tried, whether each pupil finished it, and their mistakes."""
        rows: dict[tuple[str, str], dict[Pupil, tuple[bool, int]]] = {
            (material.game, material.id): {} for material in self._materials.values() if material.kind == "scenario"
        }
        for pupil in self.pupils:
            for game, kind, name, is_finished, mistakes in self._works[pupil].materials:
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
        return rule_needs({pupil: work.rules for pupil, work in self._works.items()})

    @cached_property
    def items(self) -> list[ItemNeeds]:
        unit = self.unit
        return item_needs({pupil: work.items(unit) for pupil, work in self._works.items()}, unit) if unit else []

    @cached_property
    def games(self) -> list[ClassActivity]:
        """Each game in which anyone has played, been asked a question or sat the exit check."""
        every = (
            ClassActivity(game, {pupil: work.activity[game] for pupil, work in self._works.items()})
            for game in game_ids()
        )
        return [each for each in every if each.has_any]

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
            for game, rule, quote, times in self._works[pupil].rule_mistakes:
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
        """Pupils by scenario, the rules that go wrong most, the grids, and who took part. Each has headings.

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
        if self.games or self._names:
            yield activity_table(self.pupils, self.games, self._names)
        yield from filter(None, [question_table(self.pupils, self.games)])

    def sections(self) -> Iterator[tuple[Words, list[Words]]]:
        """The same as the tables, to be read on a screen."""
        for game in self.games:
            yield from game.sections(self._roll)
        scenarios = self.by_scenario()
        if not scenarios and not self.games:
            yield msg("Nobody has tried a scenario yet."), []
        for key, row in scenarios.items():
            groups = (
                (msg("Finished"), [pupil for pupil in row if row[pupil][0]]),
                (msg("Started"), [pupil for pupil in row if not row[pupil][0]]),
                (msg("Not started"), [pupil for pupil in self.pupils if pupil not in row]),
            )
            yield (
                self.title(*key),
                [msg("{title}: {text}", title=name, text=self._roll(pupils)) for name, pupils in groups if pupils],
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
            who = msg("{title}: {text}", title=msg("Who needs help"), text=self._roll(needs.needy))
            yield msg("To reteach: {rule}", rule=needs.rule.title), [who, self.suggestion(needs)]
        for week, item, standings in self.items:
            names = [
                (name, [pupil for pupil in standings if standings[pupil].state is state])
                for state, name in STATE_NAMES.items()
            ]
            lines: list[Words] = [
                msg("{title}: {text}", title=name, text=self._roll(who)) for name, who in names if who
            ]
            yield msg("{title}: {text}", title=week.title, text=item.title), lines
        if idle := [pupil for pupil, work in self._works.items() if not work.has_any]:
            yield msg("No work yet"), [self._roll(idle)]

    def as_csv(self, say: Translator) -> bytes:
        return spreadsheet.as_csv(self.tables(), say)


def _cell(result: tuple[bool, int] | None) -> Words:
    if result is None:
        return ""
    done, mistakes = result
    return msg("done, {wrong} wrong", wrong=mistakes) if done else msg("started, {wrong} wrong", wrong=mistakes)
