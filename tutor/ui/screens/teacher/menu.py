"""The Teacher menu."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.classroom.handout import handout
from tutor.classroom.roster import Roster
from tutor.files.exporting import export
from tutor.files.problems import InvalidFile
from tutor.games import load_game
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.authoring.checking import pack_problems
from tutor.ui.screens.choice import ChoiceScreen
from tutor.ui.screens.form import FormScreen
from tutor.ui.screens.listing import ListScreen
from tutor.ui.screens.notice import NoticeScreen
from tutor.ui.screens.teacher.choosing import TEACHER, ask_game, ask_scenario
from tutor.ui.screens.teacher.class_screen import ClassScreen
from tutor.ui.screens.teacher.editor import EditorScreen
from tutor.ui.screens.teacher.projector import ProjectorScreen
from tutor.ui.widgets.menu import Entry


class TeacherScreen(ListScreen):
    _news: Words = ""

    def trail(self) -> Sequence[Words]:
        return [TEACHER]

    def advice(self) -> Words:
        return self._news or msg("Your own lessons and scenarios go in {folder}", folder=str(self.tutor.pack_folder))

    def entries(self) -> list[Entry]:
        app, push = self.tutor, self.app.push_screen
        return [
            self.entry(
                msg("Run a class"),
                self._choose_class,
                msg("Pupils join on their tablets. Watch them live, and get a report."),
            ),
            self.entry(
                msg("Show on the projector"),
                partial(ask_scenario, app, lambda unit: push(ProjectorScreen(unit))),
                msg("One step for each key press, with pauses to think."),
            ),
            self.entry(
                msg("Set up a position"),
                partial(ask_game, app, lambda game: push(EditorScreen(game))),
                msg("Ask what happens at a real table, or record your own scenario."),
            ),
            self.entry(
                msg("Make a handout to print"),
                partial(ask_game, app, self._handout),
                msg("A player aid, role cards, the host's script and a worksheet."),
            ),
            self.entry(
                msg("Check my lessons and scenarios"),
                self._check,
                msg("Plays each file in your folder, and says what is wrong."),
            ),
        ]

    def _choose_class(self) -> None:
        answers: list[tuple[Words, Callable[[], object]]] = [
            (roster.name, partial(self._open_class, roster)) for roster in Roster.all()
        ]
        form = partial(FormScreen, TEACHER, {"name": msg("The class's name")}, self._new_class)
        answers.append((msg("A new class"), lambda: self.app.push_screen(form())))
        self.app.push_screen(ChoiceScreen(TEACHER, msg("Which class?"), answers))

    def _new_class(self, typed: dict[str, str]) -> Words | None:
        if not typed["name"]:
            return msg("Type a name.")
        try:
            roster = Roster.named(typed["name"])
        except InvalidFile as error:
            return error
        self.app.pop_screen()
        self._open_class(roster)
        return None

    def _open_class(self, roster: Roster) -> None:
        self.app.push_screen(ClassScreen(roster))

    def _handout(self, game_id: str) -> None:
        page = handout(load_game(game_id), self.voice.languages, self.tutor.pack).encode()
        how = msg("Open the file in a browser, and print it from there.")
        self._news = Lines([export(f"{game_id}-handout", ".html", page), how])

    def _check(self) -> None:
        self.tutor.reload_pack()
        pack = self.tutor.pack
        found: list[Words] = [
            msg("There is no .md lesson or .toml scenario in this folder."),
            str(self.tutor.pack_folder),
        ]
        if pack:
            checked = msg("Files checked: {count}.", count=len(pack.course.units))
            found = [InvalidFile(path.name, [problem]) for path, problem in pack_problems(pack)]
            found = found or [Sentences([checked, msg("No problems.")])]
        self.app.push_screen(NoticeScreen(TEACHER, found))
