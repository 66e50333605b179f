"""The teacher's scenario: its table, its seats and its steps."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.engine.moves import SEATS, Seat
from tutor.engine.position import Position
from tutor.games import load_teaching
from tutor.i18n import Lines, Listing, Words, msg, translator
from tutor.learning.authoring.checks.proving import findings_for_teachers
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.scenario_file import ScenarioFile
from tutor.learning.content.scenario import MAX_STEPS
from tutor.presenters import routes
from tutor.presenters.box.players import ask_for_names
from tutor.presenters.dialogs import ask
from tutor.presenters.editing import versions_item
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.position.editor import EditorPresenter, Onward
from tutor.presenters.session import Session, opens
from tutor.presenters.teacher.materials.base import MATERIALS, shelf_of
from tutor.presenters.teacher.materials.recorder import StepMaker
from tutor.presenters.teacher.materials.step import ScenarioFilePresenter, step_summary
from tutor.tables.table_file import MAX_NAME_LENGTH

WHICH_SEAT = msg("Which seat will the pupil play?")

STARTING_TABLE = msg("The starting table")


def ask_seat(session: Session, title: Words, names: Sequence[Words], take: Callable[[Seat], object]) -> None:
    ask(session, title, WHICH_SEAT, [(name, partial(take, seat)) for seat, name in zip(SEATS, names, strict=False)])


class ScenarioEditor(ScenarioFilePresenter):
    def trail(self) -> Sequence[Words]:
        return [MATERIALS, self.file.path.stem if self.file.problems else self.file.scenario.title]

    def body(self) -> ListPage:
        if problems := self.file.problems:
            return ListPage([Group([Item(msg("Back"), self.back)])], warning=problems)
        scenario = self.file.scenario
        found, you = findings_for_teachers(scenario), scenario.narrator.fact(scenario.you)
        steps = [
            Item(
                msg("{number}. {text}", number=at + 1, text=step.say),
                partial(self._open, step.id),
                Lines(
                    [
                        step_summary(scenario, step),
                        *(msg("Needs a look: {text}", text=each) for each in found.get(at, ())),
                    ]
                ),
                is_flagged=at in found,
            )
            for at, step in enumerate(scenario.steps)
        ]
        adding = [Item(msg("Add a step"), self._add_step, is_main=True)] * (len(steps) < MAX_STEPS)
        table = [
            Item(msg("Change the starting table"), self._edit_table),
            Item(msg("Name the seats"), self._ask_names, Listing(scenario.names)),
            Item(
                msg("The pupil's seat"),
                partial(ask_seat, self.session, scenario.title, scenario.names, self._seat),
                you,
            ),
            Item(msg("Rename"), self.rename, scenario.title),
            *versions_item(self.session, self.file.path, self.restore),
        ]
        groups = [
            Group([*steps, *adding, Item(msg("Try it as the pupil"), partial(self.try_from, 0))], msg("Steps")),
            Group(table, msg("The table")),
        ]
        whole = found.get(None)
        return ListPage(groups, self.assurance, self.warning or (Lines(whole) if whole else ""))

    def rename(self) -> None:
        self.ask_text(msg("Title"), lambda text: text.top, "title")

    def _open(self, step_id: str) -> None:
        self.session.nav.open(routes.EditStep(step_id))

    def _add_step(self) -> None:
        StepMaker(self.session, self.file, len(self.file.scenario.steps)).begin()

    def _edit_table(self) -> None:
        table = self.file.scenario.table

        def keep(draft: Draft) -> Words:
            return self.edit_and_return(lambda text: text.set_position(table.position, draft.position))

        start: Position = (
            load_teaching(table.game.id).starter(table.position.names) if table.position.is_new_game else table.position
        )
        self.session.nav.show(
            EditorPresenter(self.session, Draft(table.game, start), Onward(msg("Save"), keep, STARTING_TABLE))
        )

    def _ask_names(self) -> None:
        scenario, say = self.file.scenario, translator(self.session.voice.languages[0])
        shown = [say(name) for name in scenario.names]

        def take(typed: list[str]) -> None:
            # One of the cast keeps its own name, and so its translations.
            own = dict(zip(shown, scenario.table.position.names, strict=True))
            self.edit(lambda text: text.rename_seats(scenario, [own.get(name, name) for name in typed]))

        ask_for_names(self.session, shown, range(len(shown), len(shown) + 1), take, MAX_NAME_LENGTH)

    def _seat(self, seat: Seat) -> None:
        self.edit(lambda text: text.give_seat(self.file.scenario, seat))


@opens(routes.EditScenario)
def open_scenario_editor(session: Session, path: str) -> ScenarioEditor | None:
    if Path(path) not in shelf_of(session).files:
        return None
    return ScenarioEditor(session, ScenarioFile(Path(path), pack.rulings if (pack := session.library.pack) else {}))
