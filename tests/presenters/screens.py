"""A way into every screen: the tour's, and those that need a class or a catalogue."""

from types import SimpleNamespace

from tests.classroom.worked import COP, miss_the_cop
from tests.presenters.visitor import offers
from tests.support import EN
from tests.translating.catalogues import shipped_sources
from tutor.classroom.period.asking import Asking
from tutor.classroom.period.keeping import Kept
from tutor.classroom.period.period import Period
from tutor.classroom.period.plan import Plan
from tutor.classroom.period.tables.table import ClassTable
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.reports.replays import replay_of
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.content.unit_file import shipped_units
from tutor.learning.rooms.party.members import HOST
from tutor.learning.rooms.party.party import Party
from tutor.presenters.asking.posed import PosedDrill, PosedStep, fresh_drill, question_at
from tutor.presenters.asking.tablet import ClassDrillPresenter, ClassStepPresenter, HappenedPresenter, PausedPresenter
from tutor.presenters.dialogs import ChoicePresenter, FormPresenter
from tutor.presenters.pages.lists import Group, Item
from tutor.presenters.teacher.asking import AskingPresenter
from tutor.presenters.teacher.classes.hand_ins import HandInsPresenter
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.presenters.teacher.classes.mistakes import MistakePresenter
from tutor.presenters.teacher.classes.needs import NeedsPresenter
from tutor.presenters.teacher.classes.pupils import PupilsPresenter
from tutor.presenters.teacher.classes.report import ReportPresenter
from tutor.presenters.teacher.classes.reteach import ReteachPresenter
from tutor.presenters.teacher.classes.taken_files import TakenFilesPresenter
from tutor.presenters.teacher.classes.unfinished import UnfinishedPresenter
from tutor.presenters.teacher.stepping.stepper import StepperPresenter
from tutor.presenters.teacher.tables.making import MakeTablesPresenter
from tutor.presenters.teacher.tables.overview import TablesPresenter
from tutor.presenters.teacher.tables.seating import SeatingPresenter
from tutor.presenters.teacher.tables.watching import WatchingPresenter
from tutor.presenters.together.class_table import WayToTable
from tutor.presenters.together.guest import GuestPresenter
from tutor.presenters.together.inviting import InvitingPresenter, TableScreenPresenter
from tutor.presenters.together.lobby import LobbyPresenter
from tutor.presenters.together.managing import HostMenuPresenter, MemberPresenter, SeatsPresenter
from tutor.presenters.together.present import FacePresenter
from tutor.presenters.together.seat.presenter import SeatPresenter
from tutor.presenters.together.ways import WaysPresenter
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


def way_out(session):
    """A running class or party asks before it ends. This is the answer that ends it, if that is being asked."""
    if isinstance(session.top, WayToTable):
        # It has no Back, since the lesson lifts it.
        return session.nav.pop
    items = offers(session.page().body) if isinstance(session.top, ChoicePresenter) else []
    return next((item.action for item in items if EN(item.label) in ("End the class", "End it for everyone")), None)


def class_without_a_server(roster, *_):
    server = _no_server()
    server.period = Period(roster)
    return server


def _no_server():
    url = "http://192.0.2.1:8000/"
    nothing = lambda *_: None  # noqa: E731
    return SimpleNamespace(
        url=url,
        addresses=[url],
        code="123456",
        connected=(),
        unsaved=None,
        stop=nothing,
        end=nothing,
        switch_to=nothing,
    )


def party_without_a_server(*_):
    server = _no_server()
    server.link, server.table_link = f"{server.url}?code=123456", f"{server.url}table/?code=123456"
    return server


def at_a_lobby(game_id):
    def party():
        made = Party(game_id)
        made.code = "123456"
        for member, name in ((HOST, "1"), ("guest", "2")):
            made.admit(member, name)
        return made

    def seated(session):
        made = party()
        made.start()
        for now in range(600):
            if made.room.sight(made.sight(HOST).me.seat).choice:
                break
            made.room.tick(now)
        return SeatPresenter(session, made, HOST, on_back=session.nav.pop)

    def class_table():
        table = ClassTable(game_id, seats=4)
        table.number = 1
        table.seat("pupil", "№7")
        return table

    server = party_without_a_server()
    yield "way_to_table", lambda session: WayToTable(session, class_table(), "pupil")
    yield "ways", lambda session: WaysPresenter(session, game_id)
    yield "party_lobby", lambda session: LobbyPresenter(session, party(), server)
    yield "seat", seated
    yield "guest", lambda session: GuestPresenter(session, party(), "guest")
    yield "face", lambda session: FacePresenter(session, party(), HOST)
    yield "seats", lambda session: SeatsPresenter(session, party(), HOST)
    yield "member", lambda session: MemberPresenter(session, party(), "guest")
    yield "host_menu", lambda session: HostMenuPresenter(session, party(), server, session.nav.pop)
    yield "inviting", lambda session: InvitingPresenter(session, party(), server)
    yield "table_screen", lambda session: TableScreenPresenter(session, party(), server)


def at_tables():
    def over_a_class(make):
        def screen(session):
            live = ClassPresenter(session, roster := Roster.named("4"))
            live.server = class_without_a_server(roster)
            for name in "12345678":
                live.server.period.seen(roster.find(name) or roster.add(name))
            (tables := live.server.period.part(Tables)).make(game_ids()[0], "seat")
            tables.begin(1)
            return make(session, live, tables)

        return screen

    def planned(session, live, tables):
        tables.period.part(Plan).go_to(shipped_units()[0].id, 1, 2)
        return StepperPresenter(session, live, tables.period)

    yield (
        "make_tables",
        over_a_class(lambda s, live, tables: MakeTablesPresenter(s, live, tables.period)),
    )
    yield "tables", over_a_class(TablesPresenter)
    yield "stepper", over_a_class(planned)
    yield "seating", over_a_class(SeatingPresenter)
    yield "watching", over_a_class(lambda session, _, tables: WatchingPresenter(session, tables, 1))


def asked(roster):
    def at(slide):
        def make(session):
            asking, question = Period(roster).part(Asking), question_at(COP, "shoot-the-cop")
            asking.ask(question)
            asking.answer("7", asking.asked.id, ["answer 1"])
            screen = AskingPresenter(session, asking, PosedStep(question, COP))
            screen._step(slide)
            return screen

        return make

    yield "asked", at(0)
    yield "tally", at(3)


def over_a_pupil():
    """A lesson lays these over a tablet, and only the lesson lifts them."""

    def drill(session):
        return ClassDrillPresenter(session, PosedDrill(fresh_drill(session.library, COP.game, "bite")), (), print)

    step = PosedStep(question_at(COP, "shoot-the-cop"), COP)
    yield "paused", lambda session: PausedPresenter(session, "eyes-up", msg("Your place is kept."))
    yield "happened", lambda session: HappenedPresenter(session, [msg("Your place is kept.")])
    yield "class_step", lambda session: ClassStepPresenter(session, step, (), print)
    yield "class_drill", drill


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
    yield "unfinished", lambda session: UnfinishedPresenter(session, roster, Kept("123456", "127.0.0.1", 0, 1.8e9, {}))
    yield "taken_files", lambda session: TakenFilesPresenter(session, roster)
    yield "pupils", lambda session: PupilsPresenter(session, ClassPresenter(session, roster))
    yield "hand_ins", lambda session: HandInsPresenter(session, roster)
    yield "report", lambda session: ReportPresenter(session, Report(roster))
    yield from at_tables()
    yield from asked(roster)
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
    others = beyond_the_tour() if game_id == game_ids()[0] else for_translators(game_id)
    return [*stops(game_id), *at_a_lobby(game_id), *others]
