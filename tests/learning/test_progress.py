import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support import EN
from tutor.folders import store_path
from tutor.learning.content.course import course
from tutor.learning.progress import store
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.progress.store import Store

COURSE = course("zombie-town")
FIRST, SECOND = COURSE.units[:2]


def reopened():
    return Progress(Store(store_path()))


@pytest.fixture
def saved():
    reopened().note_result(FIRST)
    return store_path()


def test_each_learner_has_their_own_results():
    progress = reopened()
    progress.become("Ann")
    progress.note_result(FIRST)
    progress.become("小美")
    assert reopened().next_in(COURSE) == FIRST
    progress.become(" ａｎｎ ")
    assert (reopened().next_in(COURSE), reopened().learners()) == (SECOND, ["Ann", "小美"])


def test_a_result_outlives_its_replay_and_later_mistakes():
    progress = reopened()
    progress.keep_place(FIRST, "goal", ["next"])
    progress.note_result(FIRST)
    progress.note_result(FIRST, right=False)
    progress.forget_place(FIRST)
    assert (reopened().done("zombie-town"), list(reopened().bookmarks())) == ({FIRST.key}, [])


def test_a_kill_loses_nothing_that_was_confirmed():
    script = """
from tutor.learning.progress.learner import *
from tutor.folders import store_path
progress = Progress(Store(store_path()))
for number in range(10**6):
    progress.remember("count", str(number))
    print(number, flush=True)
"""
    for wanted in (3, 20):
        with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as writer:
            while int(writer.stdout.readline()) < wanted:
                pass
            writer.kill()
        assert int(reopened().setting("count")) >= wanted


def test_a_newer_store_is_refused_untouched(saved):
    with closing(sqlite3.connect(saved)) as disk:
        disk.execute("PRAGMA user_version = 99")
    before, progress = saved.read_bytes(), reopened()
    progress.note_result(SECOND)
    assert SECOND.key in progress.done("zombie-town")
    progress.store.close()
    assert ("newer" in EN(progress.store.notice), saved.read_bytes()) == (True, before)


@pytest.mark.parametrize("spared", [0, 4096], ids=["header", "pages"])
def test_a_corrupt_store_is_set_aside_and_the_learner_is_told(saved, spared):
    damaged = saved.read_bytes()[:spared].ljust(saved.stat().st_size, b"x")
    saved.write_bytes(damaged)
    progress = reopened()
    progress.note_result(SECOND)
    (aside,) = saved.parent.glob("*damaged*")
    assert (aside.read_bytes(), aside.name in EN(progress.store.notice)) == (damaged, True)
    assert reopened().done("zombie-town") == {SECOND.key}


def test_a_locked_store_is_not_corrupt_and_catches_up(saved, monkeypatch):
    monkeypatch.setattr(store, "LONG_WAIT", 0.01)
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        progress = reopened()
        progress.note_result(SECOND)
        assert "locked" in EN(progress.store.notice)
    progress.store.close()
    assert (reopened().done("zombie-town"), list(saved.parent.iterdir())) == ({FIRST.key, SECOND.key}, [saved])


def test_a_read_only_store_is_read_and_left_alone(saved, monkeypatch):
    # File permissions do not bind root, so SQLite itself is told.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda path, **how: connect(f"file:{path}?mode=ro" if path == saved else path, uri=True, **how),
    )
    progress = reopened()
    progress.note_result(SECOND)
    assert (progress.done("zombie-town"), list(saved.parent.iterdir())) == ({FIRST.key, SECOND.key}, [saved])
    assert "read-only" in EN(progress.store.notice)


def test_a_home_that_cannot_be_made_is_reported(home):
    home.write_text("a file is in the way")
    progress = reopened()
    progress.note_result(FIRST)
    assert (progress.next_in(COURSE), progress.store.is_behind) == (SECOND, True)


def test_a_store_of_the_first_version_opens_whole(monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(store, "MIGRATIONS", store.MIGRATIONS[:1])
        reopened().note_result(FIRST)
    Mastery(reopened(), "zombie-town").meet("bite")
    assert (reopened().done("zombie-town"), Mastery(reopened(), "zombie-town").levels()["bite"]) == (
        {FIRST.key},
        Level.MET,
    )
