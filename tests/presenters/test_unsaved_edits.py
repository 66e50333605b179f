"""An editor holds what the disk refuses, says so, retries, and asks before dropping it."""

import errno
import socket
from pathlib import Path

import pytest

from tests.presenters.test_materials import BY_HAND, Teacher
from tests.presenters.test_units import at_units
from tests.support import EN
from tutor.cli.commands.web import usual_port
from tutor.folders import usual_pack
from tutor.learning.content.lessons.lesson import MAX_BYTES
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.pieces import outline
from tutor.web.visit import Visit


@pytest.fixture
def disk(monkeypatch):
    """Full while `disk.is_full`."""
    write = Path.write_bytes

    def refusing(path, content):
        if refusing.is_full:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write(path, content)

    refusing.is_full = False
    monkeypatch.setattr(Path, "write_bytes", refusing)
    return refusing


def lesson():
    teacher = Teacher()
    teacher.add_lesson("Votes")
    return teacher, lambda: teacher.act(teacher.body.send, "# Precious\n")


def scenario():
    teacher = Teacher(cop=BY_HAND)
    teacher.press("A cop", "Edit")
    return teacher, lambda: (teacher.press("Rename"), teacher.say("Precious"))


def step():
    teacher, _ = scenario()
    return teacher, lambda: (teacher.press("1.", "What the host"), teacher.say("Precious"), teacher.use("back"))


def material():
    teacher = at_units()
    teacher.press("A new unit")
    teacher.fill(title="Spring")
    return teacher, lambda: (teacher.press("Rename"), teacher.fill(title="Precious"))


def translation():
    teacher = Teacher()
    teacher.open(TranslatingPresenter, "ja", outline("animals-night")[0])
    return teacher, lambda: teacher.act(teacher.body.blanks[0].send, "Precious")


def is_on_disk(home):
    files = (path for suffix in ("md", "toml", "po") for path in home.rglob(f"*.{suffix}"))
    return any("Precious" in path.read_text("utf-8") for path in files if path.is_file())


EDITORS = pytest.mark.parametrize("editor", [lesson, scenario, step, material, translation])


@EDITORS
def test_a_refused_change_is_held_and_saved_once_there_is_room(editor, disk, home):
    teacher, change = editor()
    disk.is_full = True
    change()
    teacher.session.poll()
    body = teacher.body
    said = getattr(body, "warning", "") or getattr(body, "problem", "") or body.problems[0]
    assert (teacher.session.page().is_unsaved, "not saved yet" in EN(said), is_on_disk(home)) == (True, True, False)
    assert "saved" not in (EN(getattr(body, "advice", "")) + EN(teacher.session.page().corner)).lower()
    teacher.use("back")
    assert teacher.labels == ["Cancel", "Throw them away"]
    teacher.press("Cancel")
    disk.is_full = False
    assert (teacher.session.poll(), teacher.session.page().is_unsaved, is_on_disk(home)) == (True, False, True)


@EDITORS
def test_what_is_thrown_away_stays_away(editor, disk, home):
    teacher, change = editor()
    disk.is_full = True
    change()
    assert not all(each.lets_quit() for each in teacher.session.nav.stack[::-1])
    teacher.session.change(teacher.session.nav.pop)
    teacher.use("back")
    teacher.press("Throw them away")
    disk.is_full = False
    teacher.session.poll()
    teacher.session.close()
    assert not is_on_disk(home)


def test_held_text_outlasts_the_app(disk, home):
    teacher, change = lesson()
    disk.is_full = True
    change()
    teacher.session.close()
    disk.is_full = False
    later = Teacher()
    assert (later.titles, is_on_disk(home)) == (["Precious"], True)


def test_a_lesson_too_large_to_open_is_held_whole_and_not_saved():
    teacher, _ = lesson()
    # It would just fit, but for the lines above it that name its game.
    long = "# Votes\n\n" + ("票" * 340 + "ok\n\n") * (MAX_BYTES // 1024 - 1) + "票" * 335
    teacher.act(teacher.body.send, long)
    assert (teacher.body.text, "32 KB" in EN(teacher.body.problem)) == (long, True)
    assert (teacher.session.page().is_unsaved, teacher.titles) == (True, ["Votes"])
    teacher.act(teacher.body.send, long[:-40])
    assert (teacher.session.page().is_unsaved, teacher.titles) == (False, ["Votes"])


def test_text_from_a_page_that_has_gone_is_saved_but_only_into_a_lesson_of_the_pack(home):
    teacher, _ = lesson()
    teacher.use("back")
    visit, other = Visit(teacher.session), home / "other.md"
    other.write_text("mine")
    for path in (other, usual_pack() / "pack.toml", usual_pack() / "new.md"):
        visit.answer({"page": "gone", "action": 0, "lesson": str(path), "typed": "# Precious\n"})
    assert not is_on_disk(home)
    visit.answer(
        {"page": "gone", "action": 0, "lesson": str(usual_pack() / "lesson-votes.md"), "typed": "# Precious\n"}
    )
    assert (teacher.body.text, is_on_disk(home)) == ("# Precious\n", True)


def test_a_restart_takes_the_same_port_if_it_is_free_so_that_the_browser_finds_its_draft():
    port = usual_port(Teacher().progress, "127.0.0.1")
    assert usual_port(Teacher().progress, "127.0.0.1") == port != 0
    with socket.create_server(("127.0.0.1", port)):
        assert usual_port(Teacher().progress, "127.0.0.1") not in (0, port)
