"""A class's server: what it serves, and what its pupils' sessions share."""

import asyncio
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classroom.pupils import running_class, tablet, until
from tests.support import ROOT
from tests.terminal.driving import in_event_loop
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.i18n import catalogue
from tutor.learning.content.pack import Pack
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.practice.menu import PracticePresenter
from tutor.presenters.surroundings import in_a_class
from tutor.web.serving import attendance, class_server
from tutor.web.visit import Visit

FIRST_GAME = ("zombie-town", "scenario", "first-game")


@pytest.fixture(autouse=True)
def quick_patrol(monkeypatch):
    monkeypatch.setattr(class_server, "PATROL", 0.05)


@pytest.fixture
def closed(monkeypatch):
    """The visits of pupils that have been closed."""
    visits, close = [], Visit.close

    def noting(visit):
        close(visit)
        visits.extend([visit] if visit.session.surroundings.teacher else [])

    monkeypatch.setattr(Visit, "close", noting)
    return visits


@in_event_loop
async def test_other_origins_and_hosts_are_refused_and_names_stay_text():
    async with running_class() as server, tablet(server) as ann:
        for headers in ({"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Host": "elsewhere.test"}):
            assert (await ann.join("7", **headers))[0] == 403
        await ann.join("<b>$(x)</b>")
        assert ("&lt;b&gt;$(x)" in ann.html, "https://" in ann.html) == (True, False)
        assert (await ann.request("POST", f"{ann.url}act", json={}, headers={"Origin": "http://a.test"}))[0] == 403


@in_event_loop
async def test_pages_and_assets_are_compressed_and_bad_requests_refused():
    async with running_class() as server, tablet(server) as ann:
        for path, kind in (("", "html"), ("assets/scripts/app.js", "javascript")):
            assert ((await ann.get(path))[0], kind in ann.response.content_type) == (200, True)
            assert ann.response.headers["Content-Encoding"] == "deflate"
        assert (await ann.get("assets/scripts/app.js", **{"If-None-Match": ann.response.headers["ETag"]}))[0] == 304
        assert (await ann.request("HEAD", f"{ann.url}assets/scripts/app.js"))[0] == 200
        assert (await ann.request("HEAD", ann.url))[0] == 200
        assert (await ann.get("assets/..%2Fvisit.py"))[0] == 404
        await ann.join("7")
        assert "unsafe" not in ann.response.headers["Content-Security-Policy"]
        for body in (b"{", b"\xff", b"[" * 20_000):
            assert (await ann.request("POST", f"{ann.url}act", data=body))[0] == 400
        assert await ann.send(action="x") == 200


@in_event_loop
async def test_a_scenario_for_one_pupil_reaches_that_tablet_alone():
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        await ann.join("7")
        await kai.join("8")
        server.roster.send_to(server.roster.pupils()[:1], "zombie-town", "first-game")
        await ann.poll_until("step 1 of")
        await kai.get()
        assert ("step 1 of" in kai.sees, "Look up a rule" in kai.sees) == (False, True)


@in_event_loop
async def test_a_pupil_is_sent_watched_and_deleted(closed):
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        assert ("Look up a rule" in ann.sees, "Teacher" in ann.sees, "Change learner" in ann.sees) == (
            True,
            False,
            False,
        )
        server.roster.send_everyone_to(*FIRST_GAME)
        await ann.poll_until("step 1 of")
        async with ann.another_tab() as twin:
            await twin.get()
            await twin.tap("Continue")
        await ann.poll_until("step 2 of")
        (pupil,) = server.roster.pupils()
        assert (server.connected, Report(server.roster).whereabouts(pupil)[1:]) == ([pupil.id], (2, False))
        server.roster.delete_pupil(pupil)
        await until(lambda: closed and not list(server.roster.folder.glob("pupils/*")))
        assert (await ann.send(), server.connected, len(closed)) == (401, [], 1)


@in_event_loop
async def test_a_saved_route_to_the_teachers_menu_takes_a_pupil_nowhere(closed):
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        (attendee,) = server.attendance.attendees.values()
        await attendee.close_visit()
        (session,) = (visit.session for visit in closed)
        assert session.surroundings == in_a_class(session.surroundings.teacher)
        Progress(Store(server.roster.store_of(attendee.pupil))).remember("pages ", '[["teacher"]]')
        await ann.get()
        assert ("Look up a rule" in ann.sees, "Run a class" in ann.sees) == (True, False)


@in_event_loop
async def test_an_idle_session_is_let_go_and_comes_back_at_the_same_place(closed, monkeypatch):
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        await ann.tap("Play your first game", "Continue")
        with monkeypatch.context() as patch:
            patch.setattr(attendance, "IDLE", 0.1)
            await until(lambda: closed)
        assert server.connected == []
        before = ann.key
        assert (await ann.send(), ann.key != before, "step 2 of" in ann.sees) == (200, True, True)


@in_event_loop
async def test_a_busy_session_holds_up_neither_another_pupil_nor_its_own_ping(monkeypatch):
    begun, go_on, answer = threading.Event(), threading.Event(), Visit.answer

    def slowly(visit, message):
        if message.get("slow"):
            begun.set()
            go_on.wait(30)
        return answer(visit, message)

    monkeypatch.setattr(Visit, "answer", slowly)
    async with running_class() as server, tablet(server) as ann, tablet(server) as kai:
        await ann.join("1")
        slow = asyncio.create_task(ann.send(slow=True))
        await until(begun.is_set)
        await kai.join("2")
        await kai.tap("Play your first game")
        assert ((await ann.get("ping"))[0], "step 1 of" in kai.sees, slow.done()) == (204, True, False)
        go_on.set()
        assert await slow == 200


@pytest.mark.parametrize("broken", [["body"], ["body", "leave", "as_table_file"]], ids=len)
@in_event_loop
async def test_an_unexpected_error_is_logged_and_leads_home(broken, monkeypatch, caplog):
    for method in broken:
        monkeypatch.setattr(PracticePresenter, method, lambda _: 1 / 0)
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        await ann.tap("Practice")
        assert ("Look up a rule" in ann.sees, "ZeroDivisionError" in caplog.text) == (True, True)
        await ann.tap("Play your first game")
        assert "step 1 of" in ann.sees


@in_event_loop
async def test_open_pages_are_told_that_the_class_is_over(monkeypatch, closed):
    monkeypatch.setattr(attendance, "FAREWELL", 30)
    server = class_server.ClassServer(Roster.named("3A"), ["en"], "127.0.0.1", 0)
    await server.start()
    async with tablet(server) as ann:
        await ann.join("7")
        server.period.end()
        stopping = asyncio.create_task(server.stop())
        await asyncio.sleep(0)
        assert await ann.send() == 410
        await stopping
    assert len(closed) == 1


@in_event_loop
async def test_pupils_share_one_reading_of_the_pack_and_polls_do_not_open_the_roster(tmp_path, monkeypatch):
    (pack := tmp_path / "pack").mkdir()
    shutil.copy(next(ROOT.glob("lessons/zombie-town/*/first-game.toml")), pack / "ours.toml")
    loaded, load = [], Pack._load
    monkeypatch.setattr(Pack, "_load", lambda pack, path: loaded.append(path.name) or load(pack, path))
    monkeypatch.setattr(class_server, "PATROL", 60)
    async with running_class(pack=pack) as server, tablet(server) as ann, tablet(server) as kai:
        await asyncio.gather(ann.join("1"), kai.join("2"))
        monkeypatch.setattr(Roster, "open", None)
        await asyncio.gather(*(each.tap("The teacher's lessons") for each in (ann, kai)))
        assert [(await each.send(), "One night in town" in each.sees) for each in (ann, kai)] == [(200, True)] * 2
    assert loaded == ["ours.toml"]


def test_a_translation_is_found_while_another_thread_is_checking_it(monkeypatch):
    words = catalogue.Catalogue(catalogue.catalogue_paths("zh_Hant", "app"))
    together, check = threading.Barrier(2, timeout=5), catalogue._translation
    monkeypatch.setattr(catalogue, "_translation", lambda *entry: [together.wait(), check(*entry)][1])
    with ThreadPoolExecutor(2) as threads:
        assert [found.forms for found in threads.map(words.get, [(None, "Back")] * 2)] == [("返回",)] * 2
