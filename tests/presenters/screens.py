"""A way into every screen: the tour's, and those that need a class or a catalogue."""

from types import SimpleNamespace

from tests.classroom.worked import COP, miss_the_cop
from tests.translating.catalogues import shipped_sources
from tutor.classroom.reports.replays import replay_of
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.games import game_ids
from tutor.i18n import msg
from tutor.presenters.dialogs import ChoicePresenter, FormPresenter
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.teacher.classes.hand_ins import HandInsPresenter
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.presenters.teacher.classes.mistakes import MistakePresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.reteach import ReteachPresenter
from tutor.presenters.teacher.classes.taken_files import TakenFilesPresenter
from tutor.presenters.tour import stops
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.goals import GoalsPresenter
from tutor.presenters.translator.languages import LanguagesPresenter
from tutor.presenters.translator.pieces import outline
from tutor.presenters.translator.preview import PreviewPresenter
from tutor.translating.starting import use_own_folder

#: What a monkey types.
TYPED = [
    "", " ", "Ann", "小明", "狼", "1", "0", "-1", "１２", "1E5", "2027-01-15", "2027-02-30", "9" * 30, "ja",
    "zh-TW", "CON", "a/b", "a.", "=1+1", "<script>1</script>", "[bold]x[/]", "{who}", "{", '"\\',
    "# 一\n\n[x](rule:no)", "🐺", "長" * 500,
]  # fmt: skip


def class_without_a_server(*_):
    url = "http://192.0.2.1:8000/"
    nothing = lambda *_: None  # noqa: E731
    return SimpleNamespace(url=url, addresses=[url], code="123456", connected=(), stop=nothing, switch_to=nothing)


def beyond_the_tour():
    roster = Roster.named("3")
    roster.sign_in("7", "1234")
    miss_the_cop(roster, roster.pupils()[0])
    report = Report(roster)
    wrong = report.needs[0].standings[report.pupils[0]].wrongs[0]
    choices = [Group([Item(msg("Back"), print)])]
    yield "needs", lambda session: NeedsPresenter(session, report)
    yield "reteach", lambda session: ReteachPresenter(session, report, report.needs[0])
    yield "mistake", lambda session: MistakePresenter(session, replay_of(wrong, COP))
    yield "taken_files", lambda session: TakenFilesPresenter(session, roster)
    yield "hand_ins", lambda session: HandInsPresenter(session, roster)
    yield "report", lambda session: ReportPresenter(session, Report(roster))
    # A monkey may delete the class here, so no later screen needs it.
    yield "class", lambda session: ClassPresenter(session, roster)
    yield "form", lambda session: FormPresenter(session, msg("Teacher"), {"a": msg("Title")}, print)
    yield "choice", lambda session: ChoicePresenter(session, msg("Teacher"), msg("Which game?"), choices)


def for_translators(game_id):
    use_own_folder()
    chapter = outline(game_id)[-1]
    lesson = next(piece for piece in chapter.parts if piece.kind == "lesson")
    yield "languages", LanguagesPresenter
    yield "goals", lambda session: GoalsPresenter(session, "zh_Hant", chapter)
    yield "translating", lambda session: TranslatingPresenter(session, "zh_Hant", lesson)
    yield "preview", lambda session: PreviewPresenter(session, {"app": shipped_sources()["app"]}, "zh_Hant")


def every_screen(game_id):
    """The class's come with the first game, and the translator's with the other."""
    return [*stops(game_id), *(beyond_the_tour() if game_id == game_ids()[0] else for_translators(game_id))]
