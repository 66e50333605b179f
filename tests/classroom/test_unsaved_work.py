"""A disk that stops taking pupils' work in the middle of a lesson."""

import asyncio
import re
import signal
import sys
from contextlib import contextmanager

import pytest

from tests.classroom.pupils import Tablet, running_class, tablet, until
from tests.classroom.worked import class_of
from tests.presenters.visitor import Visitor
from tests.support import EN, ROOT
from tests.terminal.driving import in_event_loop
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.learning.progress import results
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.web.serving import attendance, class_server

WARNING = "The disk may be full or read-only, so this work is not saved: No. 7."


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(class_server, "PATROL", 0.05)
    monkeypatch.setattr(attendance, "FAREWELL", 0)


@contextmanager
def refusing(roster):
    """A broken link where the journal would go stops every write, in any process and for any user."""
    store = roster.store_of(roster.find("7"))
    (journal := store.with_name(f"{store.name}-journal")).symlink_to(store.parent / "nowhere/journal")
    yield
    journal.unlink(missing_ok=True)


def step_on_disk(roster):
    return results.Results(roster.store_of(roster.find("7"))).under_way()


@in_event_loop
async def test_work_is_saved_once_the_disk_allows_though_its_pupil_has_left_and_come_back():
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        with refusing(server.roster):
            await ann.tap("Play your first game", "Continue")
            assert (EN(server.unsaved), "not saved" in ann.sees) == (WARNING, True)
            await ann.request("POST", f"{ann.url}leave")
            await ann.join("7")
            assert ("step 2 of" in ann.sees, step_on_disk(server.roster)) == (True, set())
        await until(lambda: not server.unsaved)
        await ann.send()
        assert ("not saved" in ann.sees, len(step_on_disk(server.roster))) == (False, 1)


@in_event_loop
async def test_a_deleted_pupils_work_is_not_waited_for():
    async with running_class() as server, tablet(server) as ann:
        await ann.join("7")
        (pupil,) = server.roster.pupils()
        with refusing(server.roster):
            await ann.tap("Play your first game")
            server.roster.delete_pupil(pupil)
            await until(lambda: not server.unsaved)
    assert not server.roster.store_of(pupil).exists()


@pytest.mark.parametrize("is_mended", [True, False])
@in_event_loop
async def test_the_teacher_is_warned_on_every_screen_and_asked_before_work_is_dropped(is_mended):
    teacher = Visitor(surroundings=IN_A_BROWSER)
    lesson = teacher.open(ClassPresenter, class_of("7"))
    teacher.press("Start the class", "This computer only", "More…", "End the class")
    assert "Their work is saved" in EN(teacher.body.advice)
    async with Tablet(lesson.server.url, lesson.server.code) as ann:
        await ann.join("7")
        with refusing(lesson.roster):
            await ann.tap("Play your first game")
            teacher.press("End the class")
            assert EN(teacher.body.advice).startswith(WARNING)
            assert (teacher.session.poll(), teacher.session.page().is_unsaved) == (True, True)
            teacher.press("Cancel")
            assert EN(teacher.body.blocks[0][0]).startswith(WARNING)
            if not is_mended:
                teacher.press("More…", "End the class", "End the class, and lose that work")
                assert EN(teacher.body.blocks[0][0]) == f"{WARNING} That work has been lost."
    if is_mended:
        await until(lambda: not lesson.server.unsaved)
        teacher.press("More…", "End the class", "End the class")
    assert (lesson.server, bool(step_on_disk(lesson.roster))) == (None, is_mended)


@in_event_loop
async def test_serve_gives_one_time_pins_warns_asks_at_ctrl_c_and_says_what_was_lost():
    pipe = asyncio.subprocess.PIPE
    serve = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tutor", "serve", "--port", "0", stdout=pipe, stderr=pipe, cwd=ROOT
    )
    try:
        async with asyncio.timeout(60):
            opened = (await serve.stdout.readuntil(b"ends it.")).decode()
            async with Tablet(*re.search(r"(http\S+) .* code (\d+)", opened).groups()) as ann:
                await ann.join("7")
                roster = Roster.all()[0]
                roster.reset_pin(roster.find("7"))
                await ann.join("7")
                told = (await serve.stderr.readline()).decode()
                await ann.join("7", ticket=re.search(r"one-time PIN of .*7 is (\d+)", told)[1])
                with refusing(roster):
                    await ann.tap("Play your first game")
                    for said in ("saved by itself", "Ctrl+C again", "has been lost"):
                        line = (await serve.stderr.readline()).decode()
                        assert (WARNING in line, said in line) == (True, True)
                        if said != "has been lost":
                            serve.send_signal(signal.SIGINT)
                    assert await serve.wait() == 1
    finally:
        if serve.returncode is None:
            serve.kill()
