import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.learning.keeping import open_place
from tests.support import EN
from tutor.folders import store_path
from tutor.learning.content.course import course
from tutor.learning.progress import store
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.progress.schema import MIGRATIONS, migrate
from tutor.learning.progress.store import Store

COURSE = course("zombie-town")
FIRST, SECOND = COURSE.opening, COURSE.after(COURSE.opening)


def reopened():
    return Progress(Store(store_path()))


@pytest.fixture
def saved():
    reopened().finish(FIRST)
    return store_path()


def test_each_learner_has_their_own_results():
    progress = reopened()
    progress.become("Ann")
    progress.finish(FIRST)
    progress.become("小美")
    assert reopened().next_in(COURSE) == FIRST
    progress.become(" ａｎｎ ")
    assert (reopened().next_in(COURSE), reopened().learners()) == (SECOND, ["Ann", "小美"])


def test_a_finished_lesson_stays_finished_and_is_not_gone_on_with():
    progress = reopened()
    progress.arrive(SECOND)
    assert (open_place()[2], reopened().go_on_with(COURSE)) == (SECOND.id, SECOND)
    progress.finish(SECOND)
    progress.arrive(SECOND)
    progress.leave()
    assert (reopened().done_in(COURSE), open_place()) == ({SECOND}, None)
    assert (reopened().go_on_with(COURSE), progress.has_begun(SECOND), progress.has_begun(FIRST)) == (
        FIRST,
        True,
        False,
    )


def test_a_setting_that_has_been_read_follows_every_later_write():
    one, other = reopened(), reopened()
    assert (one.setting("pace"), other.setting("pace")) == (None, None)
    one.remember("pace", "fast")
    assert (one.setting("pace"), other.refresh(), other.setting("pace")) == ("fast", True, "fast")


def test_a_window_takes_in_what_another_wrote_and_keeps_its_learner():
    one, other = reopened(), reopened()
    assert not one.refresh()
    other.finish(FIRST)
    other.become("Kai")
    one.remember("pace", "fast")
    assert (one.refresh(), one.refresh(), one.learner, one.done_in(COURSE)) == (True, False, "", {FIRST})
    one.finish(SECOND)
    assert (one.refresh(), other.refresh(), other.setting("pace")) == (False, True, "fast")


def test_a_store_may_pass_between_threads(saved):
    progress = reopened()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(progress.finish, SECOND).result()
    assert progress.done_in(COURSE) == reopened().done_in(COURSE) == {FIRST, SECOND}


def test_the_home_screen_needs_nothing_heavy():
    script = "import sys, tutor.learning.progress.learner; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("fsrs", "markdown", "tutor.learning.play"))] == []


def test_a_kill_loses_nothing_that_was_confirmed():
    script = """
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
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
    progress.finish(SECOND)
    assert SECOND in progress.done_in(COURSE)
    progress.store.close()
    assert ("newer" in EN(progress.store.notice), saved.read_bytes()) == (True, before)


@pytest.mark.parametrize("spared", [0, 4096], ids=["header", "pages"])
def test_a_corrupt_store_is_set_aside_and_the_learner_is_told(saved, spared):
    damaged = saved.read_bytes()[:spared].ljust(saved.stat().st_size, b"x")
    saved.write_bytes(damaged)
    progress = reopened()
    progress.finish(SECOND)
    (aside,) = saved.parent.glob("*damaged*")
    assert (aside.read_bytes(), aside.name in EN(progress.store.notice)) == (damaged, True)
    assert reopened().done_in(COURSE) == {SECOND}


def test_a_locked_store_is_not_corrupt_and_catches_up(saved, monkeypatch):
    monkeypatch.setattr(store, "LONG_WAIT", 0.01)
    with closing(sqlite3.connect(saved)) as other:
        other.execute("BEGIN EXCLUSIVE")
        progress = reopened()
        progress.finish(SECOND)
        assert "locked" in EN(progress.store.notice)
    progress.store.close()
    assert (reopened().done_in(COURSE), list(saved.parent.iterdir())) == ({FIRST, SECOND}, [saved])


def test_a_read_only_store_is_read_and_left_alone(saved, monkeypatch):
    # File permissions do not bind root, so SQLite itself is told.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda path, **how: connect(f"file:{path}?mode=ro" if path == saved else path, uri=True, **how),
    )
    progress = reopened()
    progress.finish(SECOND)
    assert (progress.done_in(COURSE), list(saved.parent.iterdir())) == ({FIRST, SECOND}, [saved])
    assert "read-only" in EN(progress.store.notice)


def test_a_home_that_cannot_be_made_is_reported(home):
    home.write_text("a file is in the way")
    progress = reopened()
    progress.finish(FIRST)
    assert (progress.next_in(COURSE), progress.store.is_behind) == (SECOND, True)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_of_any_earlier_version_opens_whole(home, version):
    home.mkdir()
    with closing(sqlite3.connect(store_path())) as disk, disk:
        migrate(disk, MIGRATIONS[:version])
        disk.execute("INSERT INTO result VALUES ('', ?, ?, ?, '', 1, 0, 1)", (FIRST.game, *FIRST.key))
    Mastery(reopened(), "zombie-town").meet(["bite"])
    assert (reopened().done_in(COURSE), Mastery(reopened(), "zombie-town").levels()["bite"]) == ({FIRST}, Level.MET)
