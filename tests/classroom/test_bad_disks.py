"""A class whose files cannot be written or read."""

import sqlite3
from contextlib import closing

import pytest

from tests.support import run
from tests.terminal.driving import in_event_loop, learner
from tutor.classroom.roster import Roster


@pytest.mark.parametrize("command", [["serve"], ["handout", "animals-night", "-o", "{}/a.html"]], ids=range(2))
def test_a_home_that_cannot_be_written_is_reported(home, command):
    home.write_text("a file is in the way")
    status, _, told = run(*(word.format(home) for word in command))
    assert (status, str(home) in told, "read-only" in told) == (2, True, True)


def test_a_newer_roster_is_left_alone():
    file = Roster.named("5A").folder / "class.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    assert ("newer" in run("report")[2], "newer" in run("serve")[2], file.read_bytes()) == (True, True, before)


@in_event_loop
async def test_a_damaged_class_says_so_and_keeps_its_pupils_work():
    roster = Roster.named("5A")
    roster.sign_in("7", "1234")
    work = roster.store_of(roster.pupils()[0])
    work.write_text("work")
    (roster.folder / "class.sqlite3").write_text("damaged" * 99)
    async with learner() as ann:
        for text in ("Teacher", "Run a class", roster.folder.name, "Report", "Pupils…"):
            await ann.click(text)
        assert "damaged" in ann.sees
    assert work.read_text() == "work"
