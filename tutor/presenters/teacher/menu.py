"""The Teacher menu."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.printing.handout import handout
from tutor.classroom.roster import Roster
from tutor.files.problems import InvalidFile
from tutor.games import load_game
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.authoring.checks.checking import pack_problems
from tutor.learning.authoring.checks.unit_checking import unit_warnings
from tutor.learning.authoring.drafting import Draft
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, ask, tell
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.replies import RowReplies
from tutor.presenters.pages.tiles import Action
from tutor.presenters.position.editor import EditorPresenter, to_referee
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.choosing import TEACHER, WITH_ZHUYIN, WITHOUT_ZHUYIN, ask_game, ask_scenario
from tutor.presenters.teacher.materials.base import MATERIALS
from tutor.presenters.teacher.materials.creating import as_scenario
from tutor.presenters.teacher.projector import project


@opens(routes.Teacher)
class TeacherPresenter(Presenter):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._news: Words = ""
        self._replies = RowReplies()

    def trail(self) -> Sequence[Words]:
        return [TEACHER]

    def body(self) -> ListPage:
        session = self.session
        items = [
            Item(
                msg("Run a class"),
                self._choose_class,
                msg("Pupils join on their tablets. Watch them live, and get a report."),
            ),
            Item(
                MATERIALS, partial(session.nav.open, routes.Materials()), msg("Write your own lessons and scenarios.")
            ),
            Item(
                msg("Units and homework"),
                partial(session.nav.open, routes.Units()),
                msg("Plan the weeks, assign them, share a zip."),
            ),
            Item(
                msg("Show on the projector"),
                partial(ask_scenario, session, partial(project, session)),
                msg("One step at a time, with pauses to think."),
            ),
            Item(
                msg("Set up a position"),
                partial(ask_game, session, self._set_up),
                msg("Ask what happens at a real table, or record your own scenario."),
            ),
            Item(
                msg("Make a handout to print"),
                partial(ask_game, session, self._ask_about_zhuyin),
                msg("A player aid, role cards, the host's script and a worksheet."),
            ),
            Item(
                msg("Check my lessons and scenarios"),
                self._check,
                msg("Plays each file in your folder, and says what is wrong."),
            ),
        ]
        where = msg("Your own lessons and scenarios go in {folder}", folder=str(session.library.pack_folder))
        return self._replies.placed(ListPage([Group(items)], where), self._news)

    def _set_up(self, game_id: str) -> None:
        session = self.session
        session.nav.show(EditorPresenter(session, Draft(load_game(game_id)), to_referee(session, as_scenario(session))))

    def _choose_class(self) -> None:
        session = self.session
        answers: list[tuple[Words, Action]] = [(each.name, partial(self._open_class, each)) for each in Roster.all()]
        form = partial(FormPresenter, session, TEACHER, {"name": msg("The class's name")}, self._new_class)
        ask(session, TEACHER, msg("Which class?"), [*answers, (msg("A new class"), lambda: session.nav.show(form()))])

    def _new_class(self, typed: dict[str, str]) -> Words | None:
        if not typed["name"]:
            return msg("Type a name.")
        try:
            roster = Roster.named(typed["name"])
        except InvalidFile as error:
            return error
        self.session.nav.pop()
        self._open_class(roster)
        return None

    def _open_class(self, roster: Roster) -> None:
        self.session.nav.open(routes.Class(roster.folder.name))

    def _ask_about_zhuyin(self, game_id: str) -> None:
        plain, annotated = (partial(self._handout, game_id, zhuyin) for zhuyin in (False, True))
        if self.session.voice.has_chinese:
            question = msg("With zhuyin the type is larger, so it takes more sheets.")
            ask(self.session, TEACHER, question, [(WITHOUT_ZHUYIN, plain), (WITH_ZHUYIN, annotated)])
        else:
            plain()

    def _handout(self, game_id: str, zhuyin: bool) -> None:
        languages, pack = self.session.voice.languages, self.session.library.pack
        page = handout(load_game(game_id), languages, pack, zhuyin=zhuyin).encode()
        how = msg("Open the file in a browser, and print it from there.")
        self._news = Lines(self.session.give(f"{game_id}-handout", ".html", page, then=[how]))

    def _check(self) -> None:
        library = self.session.library
        library.reload()
        found: list[Words] = [msg("There is no .md lesson or .toml scenario in this folder."), str(library.pack_folder)]
        found = [library.refusal] if library.refusal else found
        if pack := library.pack:
            checked = msg("Files checked: {count}.", count=len(pack.course.materials) + len(pack.units))
            found = [InvalidFile(path.name, [problem]) for path, problem in pack_problems(pack)]
            found = found or [Sentences([checked, msg("No problems.")])]
            found += [InvalidFile(path.name, [problem]) for path, problem in unit_warnings(pack.units)]
        tell(self.session, TEACHER, *found)
