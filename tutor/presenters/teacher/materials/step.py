"""One step of the teacher's scenario."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.moves import SEATS, Seat
from tutor.i18n import Lines, Words, msg
from tutor.learning.authoring.aims import goal_words, question_words
from tutor.learning.authoring.checks.proving import findings_for_teachers
from tutor.learning.authoring.recording import rules_in_step
from tutor.learning.authoring.scenario_file import ScenarioFile, ScenarioText, as_written, by_language
from tutor.learning.authoring.toml_editing import get, put
from tutor.learning.content.scenario import Scenario, ScenarioStep
from tutor.learning.play.scenarios.verdicts import rule_titles
from tutor.presenters import routes
from tutor.presenters.dialogs import ask, tell
from tutor.presenters.editing import FilePresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Option, Remark, Row, Setting
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.materials.base import Texts, ask_for_text, attempt
from tutor.presenters.teacher.materials.recorder import KINDS, SAY, StepMaker
from tutor.presenters.teacher.materials.trial import TrialPresenter

MOST_SHOWN = 12
_TEXTS = {
    "say": SAY,
    "hint": msg("A hint, if you like"),
    "then": msg("What the host says afterwards"),
    "wrong": msg("What the host says after a miss"),
    "why": msg("A longer reason, for those who ask why"),
}


def step_summary(scenario: Scenario, step: ScenarioStep) -> Words:
    if step.goal:
        return msg("{title}: {text}", title=KINDS["task"][0], text=goal_words(scenario, step))
    if step.ask:
        return msg("{title}: {text}", title=KINDS["ask"][0], text=question_words(scenario, step.ask))
    return KINDS["watch" if step.plays else "tell"][0]


class ScenarioFilePresenter(FilePresenter[ScenarioFile]):
    def __init__(self, session: Session, file: ScenarioFile) -> None:
        super().__init__(session, file)
        self.game_id = file.scenario.table.game.id

    def own_tools(self) -> list[Tool]:
        return [Tool(Use.UNDO, msg("Undo"), self.undo)] if self.file.can_undo else []

    def arrive(self) -> None:
        self.note_held()

    def edit(self, change: Callable[[ScenarioText], object]) -> Words:
        self.file.catch_up()
        self.problem = attempt(partial(self.file.edit, change))
        self.note_held()
        return self.problem

    def edit_and_return(self, change: Callable[[ScenarioText], object]) -> Words:
        """From a screen above this one, which stays to show what is wrong."""
        problem, self.problem = self.edit(change), ""
        if not problem:
            self.session.nav.go_back_to(self)
        return problem

    def try_from(self, index: int) -> None:
        self.session.library.reload()
        if self.is_unsaved:
            tell(self.session, msg("Try it as the pupil"), self.warning)
        elif material := self.session.library.material_at(self.file.path):
            self.session.nav.show(TrialPresenter(self.session, material, index))

    def ask_text(self, title: Words, table_in: Callable[[ScenarioText], Any], key: str) -> None:
        def take(texts: Texts) -> Words:
            return self.edit_and_return(lambda text: put(table_in(text), {key: as_written(texts)}))

        written = by_language(get(table_in(ScenarioText(self.file.text)), key))
        ask_for_text(self.session, title, "", written, take, is_needed=key in ("say", "title"))


class StepPresenter(ScenarioFilePresenter):
    def __init__(self, session: Session, file: ScenarioFile, step_id: str) -> None:
        super().__init__(session, file)
        self._id = step_id

    @property
    def _index(self) -> int | None:
        """None once the step has gone."""
        return (
            None
            if self.file.problems
            else next((at for at, step in enumerate(self.file.scenario.steps) if step.id == self._id), None)
        )

    def trail(self) -> Sequence[Words]:
        return [msg("Step {number}", number=(self._index or 0) + 1)]

    def body(self) -> ListPage:
        if (index := self._index) is None:
            return ListPage([Group([Item(msg("Back"), self.back)])], msg("This step is no longer in the scenario."))
        scenario = self.file.scenario
        step, last = scenario.steps[index], len(scenario.steps) - 1
        keys = ["say", *["hint", "then"] * step.is_graded, *["wrong"] * bool(step.goal), "why"]
        texts = [
            Item(
                _TEXTS[key],
                partial(self.ask_text, _TEXTS[key], lambda text: text.steps[index], key),
                getattr(step, key) or "",
            )
            for key in keys
        ]
        again = Item(msg("Record it again"), lambda: StepMaker(self.session, self.file, index, replaces=True).begin())
        trial = Item(msg("Try it from this step"), partial(self.try_from, index))
        moves = ((msg("Move it earlier"), index - 1), (msg("Move it later"), index + 1))
        arranging = [
            *(Item(label, partial(self._move, index, to)) for label, to in moves if 0 <= to <= last),
            *[Item(msg("Delete this step"), partial(self._delete, index))] * bool(last),
        ]
        groups = [
            Group([*texts, trial, again, *arranging]),
            Group(list(self._shown(scenario, index)), msg("Secrets that the pupil may see")),
            Group(list(self._grading(scenario, index)), msg("Marking")),
        ]
        found = findings_for_teachers(scenario).get(index, [])
        return ListPage(groups, step_summary(scenario, step), self.warning or (Lines(found) if found else ""))

    def _put(self, index: int, **changes: Any) -> None:
        self.edit(lambda text: put(text.steps[index], changes))

    def _shown(self, scenario: Scenario, index: int) -> Iterator[Row]:
        step, names = scenario.steps[index], scenario.table.position.names

        def show(seats: Sequence[Seat], deck: int) -> None:
            shown = {"deck": deck, "seats": [names[seat] for seat in sorted(seats)]}
            self._put(index, show={key: value for key, value in shown.items() if value} or None)

        def turn(steps: int) -> None:
            show(step.shown_seats, (step.shown_deck + steps) % (MOST_SHOWN + 1))

        for seat in SEATS[: len(names)]:
            if seat != scenario.you:
                yield Option(
                    Item(
                        msg("The cards of {who}", who=scenario.narrator.fact(seat)),
                        partial(show, list({*step.shown_seats} ^ {seat}), step.shown_deck),
                    ),
                    seat in step.shown_seats,
                )
        yield Setting(msg("Cards from the deck or the center"), step.shown_deck, turn)

    def _grading(self, scenario: Scenario, index: int) -> Iterator[Row]:
        step = scenario.steps[index]
        if step.goal and len(step.solution) == 1:
            yield Option(
                Item(
                    msg("Judge by the odds"),
                    partial(self._put, index, odds=None if step.by_odds else True),
                    msg("A choice is right if it was the best bet, however it turns out."),
                ),
                step.by_odds,
            )
        if step.is_graded:
            counted, possible = rules_in_step(scenario, index)
            titles = partial(rule_titles, scenario.narrator)
            answers = [(titles([rule]), partial(self._put, index, teaches=[rule])) for rule in possible]
            question = msg("Which rule is this step about? Who needs help lists the answers under it.")
            choose = partial(ask, self.session, msg("Marking"), question, answers)
            label = msg("It counts towards: {rules}", rules=titles(counted))
            yield Item(label, choose) if len(possible) > 1 else Remark(label)

    def _move(self, index: int, to: int) -> None:
        self.edit(lambda text: text.move(index, to))

    def _delete(self, index: int) -> None:
        if not self.edit(lambda text: text.remove(index)):
            self.back()


@opens(routes.EditStep)
def open_step(session: Session, step_id: str) -> StepPresenter | None:
    editor = session.nav.nearest(ScenarioFilePresenter)
    return StepPresenter(session, editor.file, step_id) if editor else None
