"""A data folder as release 0.2.0 wrote it, less all but one pupil's store. It is never made again or edited."""

import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from tests.box.test_hosting import NIGHT, TOWN, Table
from tests.box.test_pages import left
from tests.box.test_zombies import faced
from tests.presenters.screens import class_without_a_server
from tests.presenters.test_exit_check import sit
from tests.presenters.test_parties import Host
from tests.presenters.visitor import IN_A_TERMINAL, Visitor
from tests.rooms.inside import match_of
from tests.support import EN
from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.ledger import Ledger
from tutor.classroom.period.asking import Asking
from tutor.classroom.period.period import Period
from tutor.classroom.period.plan import Plan
from tutor.classroom.period.sign_ins import SignIns
from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.roster import Roster
from tutor.folders import usual_pack
from tutor.learning.content.pack import Pack
from tutor.learning.progress.carried.carrying import take_over
from tutor.learning.progress.carried.progress_file import read_progress
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.results import Results
from tutor.learning.progress.sittings import sittings_in
from tutor.learning.progress.store import Store
from tutor.learning.progress.taking_part import played_in
from tutor.presenters import routes

RELEASED = Path(__file__).parent / "0.2.0"
HANDED_IN = RELEASED / "documents/progress-1-2026-12-31.json"
#: Twenty seconds after the talk clock was started, and just after the lesson stopped.
SOON_AFTER, YEARS = 1798713420.87, 10**8


@pytest.fixture(autouse=True)
def roster(home, monkeypatch):
    shutil.copytree(RELEASED, home)
    monkeypatch.setattr(time, "time", lambda: SOON_AFTER)
    return Roster.all()[0]


def at(route, visitor):
    visitor.act(visitor.session.nav.go_home)
    visitor.act(visitor.session.nav.open, route)
    return visitor


def work_in(attempts):
    return [EN(each.words) for each in sittings_in(attempts, TOWN)], played_in(attempts)


def test_a_learner_has_their_zhuyin_their_work_and_their_place():
    (mei := Visitor()).press("Not now")
    assert (mei.progress.learner, mei.progress.helps.zhuyin, mei.progress.store.notice) == ("小美", True, None)
    assert work_in(mei.progress.attempts(TOWN).all()) == (["needs help with Bites"], (1, 1))
    assert mei.progress.attempts(TOWN).finished() == {("scenario", "cop-at-the-door")}
    assert (mei.title, mei.top.play.actions) == ("One night in town", ["next"])


def test_their_exit_check_goes_on_from_its_third_question():
    (mei := at(routes.Practice(NIGHT), Visitor())).press("Exit check")
    assert mei.top.drill.rule == "voting-place"
    sit(mei, questions=3)
    assert mei.title == "You are ready to play!"


def test_their_whole_game_has_its_moves_and_its_rivals():
    room = KeptGame.load(Visitor().progress, TOWN).room
    assert (len(match_of(room).moves), room.seating.bots) == (5, ("", "kai", "mei", "bo"))
    assert room.sight(0).choice


def test_the_box_remembers_its_zombies():
    table = at(routes.Host(TOWN), Table())
    assert (table.says, table.totals) == ("Ann's turn, as the Firefighter", [2, 4, 3])
    table.press("Zombies!", "That's all")
    table.use("undo", "undo")
    assert faced(table) == [["cop", "cop", "fat"], [], []]


def test_the_talk_clock_runs_on():
    table = at(routes.Host(NIGHT), Table())
    assert (table.says, table.totals, left(table)) == ("One minute to talk.", [2, 2, 0, 0, 2], 40)


def test_a_class_has_its_list_its_slips_and_its_settings(roster):
    assert [roster.names()[pupil.id] for pupil in roster.pupils()] == [f"同學{each}" for each in "甲乙丙丁戊己庚辛壬"]
    assert (len(roster.listed()), [pupil.name for pupil in roster.not_joined()]) == (9, ["9"])
    assert (roster.name, Enrolment(roster).is_closed, roster.zhuyin[1], roster.unit_id) == (
        "3A",
        True,
        True,
        "pack/club",
    )
    assert (Enrolment(roster).slips()[roster.find("1").id], bool(roster.sign_in("1", "8277"))) == ("8277", True)


def test_a_file_that_the_class_took_can_be_taken_back_and_leaves_the_round_played_in_class(roster):
    ledger, store = Ledger(roster), roster.store_of(roster.find("1"))
    assert work_in(Results(store).attempts_in(TOWN)) == (["needs help with Bites"], (2, 2))
    ledger.undo(ledger.entries())
    assert work_in(Results(store).attempts_in(TOWN)) == ([], (1, 1))


@pytest.mark.parametrize(("later", "seconds_left"), [(0, 583), (YEARS, 0)])
def test_a_lesson_goes_on_with_its_sign_ins_its_plan_its_question_and_its_tables(
    later, seconds_left, roster, monkeypatch
):
    monkeypatch.setattr(time, "time", lambda: SOON_AFTER + later)
    server = class_without_a_server(roster)

    def start(roster, _languages, _host, _pack, kept):
        server.period = Period(roster, kept)
        return server

    Visitor(surroundings=replace(IN_A_TERMINAL, start_class=start)).press("Go on with the lesson")
    period, first = server.period, roster.find("1").id
    assert (period.code, period.part(SignIns).pupil_of("_uSPp0CmL3LbvHoP-Ri9FK4pJnmfIApH")) == ("683495", first)
    assert period.part(Plan).place[:3] == ("pack/club", 0, 1)
    assert sorted(period.part(Asking).asked.answers.values()) == [("answer 0",), ("answer 1",)]
    tables = period.part(Tables)
    assert (tables.game_id, tables.seconds_left) == (TOWN, seconds_left)
    assert [(each.stage, len(match_of(each.party.room).moves)) for each in tables.sight()] == [
        ("playing", 15),
        ("playing", 12),
    ]
    assert [tables.table_of(pupil.id).number for pupil in roster.pupils()[:8]] == [1, 1, 2, 2, 2, 2, 1, 1]


def test_a_party_goes_on_with_its_code_its_guest_and_its_moves():
    (host := Host()).press("Not now")
    host.act(host.session.nav.go_home)
    host.act(host.session.nav.open, routes.PlayTogether(NIGHT))
    host.press("Go on where you stopped")
    party = host.party
    assert (party.code, host.seated, len(match_of(party.room).moves)) == ("695254", ["小美", "小凱", "bot", "bot"], 11)
    assert party.sight(party.member_of("UBPRH1ouNNIJTDoA3b9-J76iwCep-Q69")).me.name == "小凱"


def test_a_pack_has_its_readings_and_its_unit_has_its_plan():
    pack = Pack(usual_pack())
    assert (pack.broken, pack.readings) == ([], (("小樂", ("ㄒㄧㄠˇ", "ㄩㄝˋ")),))
    ((week,),) = (unit.weeks for unit in pack.units)
    plan = [(each.way.value, each.minutes, EN(each.say)) for each in week.activities]
    assert plan == [("tablets", 5, "兩人一組。"), ("tables", 20, "")]


def test_a_progress_file_loads_on_another_device():
    file, progress = read_progress(HANDED_IN.read_bytes(), HANDED_IN.name), Progress(Store(None))
    assert (file.nickname, take_over(file, progress)) == ("1", 39)
    assert work_in(progress.attempts(TOWN).all()) == (["needs help with Bites"], (1, 1))
