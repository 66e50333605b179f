"""A lesson that is cut short goes on, and a pupil who is out is told why."""

import asyncio
import re
import signal
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.classroom.pupils import Tablet, running_class, tablet, text_of
from tests.classroom.worked import COP
from tests.presenters.screens import class_without_a_server
from tests.presenters.visitor import Visitor, pupils_session
from tests.support import EN, ROOT, run
from tests.terminal.driving import in_event_loop
from tutor.classroom.period import keeping
from tutor.classroom.period.period import Part, Period
from tutor.classroom.roster import Roster
from tutor.cli.commands import serve as serve_command
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.web.serving import attendance

DAY = 24 * 3600


class Note(Part):
    NAME, words = "note", ()

    def as_data(self):
        return self.words

    def restore(self, data):
        self.words = tuple(data)


def cut_short(roster, ago=0):
    kept = keeping.Kept("123456", "127.0.0.1", 0, time.time() - ago, {})
    keeping.write(roster, kept)
    return kept


async def form_of(pupil):
    assert await pupil.send() == 401
    return text_of((await pupil.get())[1])


def test_a_part_outlasts_restarts_in_which_nobody_asks_for_it_and_a_damaged_one_starts_afresh():
    period = Period(roster := Roster.named("3A"))
    period.part(Note).words = ("a",)
    period.part(Note).changed()
    period.tick(1)
    Period(roster, keeping.read(roster)).tick(1)
    assert Period(roster, keeping.read(roster)).part(Note).words == ("a",)
    assert Period(roster, keeping.read(roster)._replace(parts={"note": 7})).part(Note).words == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ('"format": 1', '"format": 2'), ('"port": 0', '"port": ""'), ('"at": ', '"at": 1e99, "x": ')],
)
def test_a_damaged_or_later_file_is_not_offered(old, new):
    cut_short(roster := Roster.named("3A"))
    (path,) = roster.folder.glob("lesson-*")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert (keeping.read(roster), Visitor().title) == (None, "Tabletop Tutor")


def test_a_lesson_that_is_running_is_neither_offered_nor_lost_to_another_window():
    (running := Period(roster := Roster.named("3A"))).open("127.0.0.1", 1)
    assert Visitor().title == "Tabletop Tutor"
    (other := Period(roster)).open("127.0.0.1", 2)
    other.end()
    other.close()
    running.close()
    assert keeping.read(roster).code == running.code


def test_the_offer_meets_her_at_each_launch_until_she_decides():
    cut_short(roster := Roster.named("3A"), ago=DAY)
    Visitor()
    (teacher := Visitor()).press("Not now")
    assert teacher.title == "Tabletop Tutor"
    teacher.press("Teacher", "Run a class", "3A")
    assert teacher.labels[:2] == ["Go on with the lesson", "Start the class"]
    Visitor().press("End the class")
    teacher.press("Go on with the lesson")
    assert (keeping.read(roster), "has been ended" in EN(teacher.top.news)) == (None, True)


def test_after_a_long_sleep_the_lesson_waits_for_the_teacher(monkeypatch):
    Roster.named("3A")
    teacher = Visitor(surroundings=replace(IN_A_BROWSER, start_class=class_without_a_server))
    teacher.press("Teacher", "Run a class", "3A", "Start the class", "This computer", "More…", "Report")
    (period := teacher.session.nav.stack[2].server.period).tick(1)
    later = time.time() + DAY
    monkeypatch.setattr(time, "time", lambda: later)
    period.tick(2)
    assert (teacher.session.poll(), teacher.labels[0], period.now) == (True, "Go on with the lesson", 1)
    assert "slept" in EN(teacher.top.news)


@pytest.mark.sweep
@in_event_loop
async def test_no_tablet_is_served_after_a_long_sleep(monkeypatch):
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        monkeypatch.setattr(keeping, "LONG_BREAK", -1)
        assert [await ann.send(), (await ann.get())[0], (await ann.join("8"))[0]] == [503] * 3


@pytest.mark.sweep
@in_event_loop
async def test_only_the_sign_ins_that_held_come_back_and_only_if_the_lesson_goes_on():
    async with running_class(ends=False) as first:
        ann, kai, mei, old, bo = tablets = [tablet(first) for _ in range(5)]
        for each, name in ((old, "1"), (ann, "1"), (kai, "2"), (mei, "3"), (bo, "4")):
            await each.join(name)
        tablets.append(gone := kai.another_tab())
        await kai.request("POST", f"{kai.url}leave")
        first.roster.send_everyone_to("zombie-town", "scenario", "first-game")
        await ann.poll_until("step 1 of")
        await ann.tap("Continue")
    first.roster.reset_pin(first.roster.find("3"))
    first.roster.delete_pupil(first.roster.find("4"))
    async with running_class(port=first.port, goes_on=True, ends=False) as second:
        assert (second.gate.code, await gone.send()) == (first.gate.code, 401)
        assert "another device" in await form_of(old)
        assert (await ann.send(), "step 2 of" in ann.sees, len(second.connected)) == (200, True, 1)
        assert "another device" in await form_of(old)
        assert ("reset your PIN" in await form_of(mei), "taken off" in await form_of(bo)) == (True, True)
        assert second.roster.assignment
    async with running_class(port=first.port) as third:
        assert ("you were in is over" in await form_of(ann), third.roster.assignment) == (True, ())
    assert [*third.roster.folder.glob("lesson-*")] == []
    await asyncio.gather(*(each.http.close() for each in tablets))


@pytest.mark.sweep
@in_event_loop
async def test_the_app_goes_on_at_one_tap_and_a_tablet_that_sleeps_through_the_end_is_told(monkeypatch):
    monkeypatch.setattr(attendance, "FAREWELL", 0)
    roster = Roster.named("3A")
    (teacher := Visitor()).press("Teacher", "Run a class", "3A", "Start the class", "This computer")
    async with Tablet(teacher.top.server.url, teacher.top.server.code) as ann:
        await ann.join("7")
        roster.send_everyone_to(COP.game, COP.kind, COP.id)
        (kai := Visitor()).session = pupils_session(roster, roster.add("8"))
        kai.play_scenario()
        kai.session.close()
        await asyncio.to_thread(teacher.session.close)
        await asyncio.sleep(0.05)
        (teacher := Visitor()).press("Go on with the lesson")
        assert (await ann.send(), "come back by themselves" in EN(teacher.top.news)) == (200, True)
        assert [desk.has_finished for desk in teacher.body.blocks[-1].desks] == [False, True]
        teacher.press("More…", "End the class", "End the class")
        assert (await ann.send(), "The class is over" in (await ann.get())[1]) == (410, True)
        assert (await ann.request("POST", f"{ann.url}leave"))[0] == 410
        teacher.press("Start the class", "This computer")
        teacher.press("More…", "End the class", "End the class")
        teacher.session.close()
    assert Visitor().labels[0] == "Start the class"


@asynccontextmanager
async def served(*flags, stop=signal.SIGTERM):
    command = [sys.executable, "-m", "tutor", "serve", "--port", "0", *flags]
    serve = await asyncio.create_subprocess_exec(*command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, cwd=ROOT)
    try:
        opened = (await asyncio.wait_for(serve.stdout.readuntil(b"ends it."), 60)).decode()
        yield re.search(r"(http\S+) .* code (\d+)", opened).groups()
    finally:
        serve.send_signal(stop)
        await serve.wait()


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent there")
@in_event_loop
async def test_serve_goes_on_at_once_but_with_an_old_lesson_only_when_told():
    old = cut_short(roster := Roster.named("3A"), ago=DAY)
    async with served("--go-on") as first, Tablet(*first) as ann:
        await ann.join("7")
        later = ann.another_tab()
    async with later, served(stop=signal.SIGINT) as second:
        assert (first[1], second, await later.send()) == (old.code, first, 200)
    assert keeping.read(roster) is None


@pytest.mark.parametrize(
    ("typed", "goes_on"), [(None, False), ("\n", False), ("Ｙ\n", True)], ids=["pipe", "no", "yes"]
)
def test_serve_asks_about_an_old_lesson_and_with_nobody_to_ask_begins_anew(typed, goes_on, monkeypatch):
    cut_short(Roster.named("3A"), ago=DAY)
    servers = []
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: bool(typed), readline=lambda: typed))
    monkeypatch.setattr(serve_command, "listen_until_stopped", lambda server, *_: servers.append(server) or 0)
    assert ("was cut short" in run("serve")[1], servers[0].period.goes_on) == (bool(typed), goes_on)
