import re

import pytest

from tests.classroom.pupils import Tablet
from tests.support import EN, run
from tests.terminal.driving import in_event_loop, learner
from tutor.classroom.roster import Roster
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.slides import slides
from tutor.presenters.teacher.projector import ProjectorPresenter


async def choose(ann, *labels):
    for label in labels:
        await ann.pick(lambda tile, label=label: EN(tile.label) == label)


@in_event_loop
async def test_a_position_is_built_refereed_and_recorded_without_typing_any_code(home):
    async with learner() as ann:
        for text in ("Teacher", "Set up a position", "Zombie Town"):
            await ann.click(text)
        await choose(ann, "Ann", "Hand", "Keyboard", "Keyboard")
        assert "has 2 of the Keyboard, but the box holds 1" in ann.sees
        await choose(ann, "Take the last away", "Done", "Zombies", "Cop", "Done", "Done")
        assert "resists guns" in ann.sees
        await choose(ann, "What happens?", "Keyboard", "Cop", "Skip ahead", "Save as a scenario")
        await ann.press("enter", "down", "down", "enter")
        assert "in at least one language" in ann.sees
        await ann.press("down", *"Hit", "enter", *"打", "enter", "enter")
        for text in ("A task", "When the turn", "Ann · Life: at least 5"):
            await ann.click(text)
        await ann.press(*"Go", "enter", "enter", "enter")
        assert "2. Go" in ann.sees
        ann.session.library.reload()
        (material,) = ann.session.library.pack.course.materials
    assert 'title = { en = "Hit", zh_Hant = "打" }' in material.path.read_text("utf-8")
    assert run("check", "--pack", material.path.parent)[0] == 0


@in_event_loop
async def test_a_pack_is_read_after_the_first_paint_and_again_when_it_changes(tmp_path):
    (tmp_path / "bad.toml").write_text("game =")
    async with learner(pack_folder=tmp_path) as ann:
        await ann.app.workers.wait_for_complete()
        await ann.press()
        assert ("bad.toml: line 1" in ann.sees, "The teacher's lessons" in ann.sees) == (True, False)
        (tmp_path / "new.md").write_text("# Brand new")
        await ann.press("f1", "escape")
        await ann.click("The teacher's lessons")
        assert "Brand new" in ann.sees


@in_event_loop
async def test_a_lesson_is_typed_beside_its_preview():
    async with learner() as ann:
        for text in ("Teacher", "My materials", "A new lesson", "Zombie Town"):
            await ann.click(text)
        await ann.press(*"Bites", "enter", *"See.", "left", "f3")
        await ann.press("enter")
        await ann.press("!")
        assert re.search(r"See\[.*\]\(rule:[\w-]+\)!\.", ann.top.file.path.read_text("utf-8"))


@in_event_loop
async def test_the_projector_pauses_and_keeps_secrets_until_revealed():
    async with learner() as ann:
        screen = await ann.open(ProjectorPresenter, course("animals-night").opening)
        assert "(Wolf)" not in ann.sees
        await ann.press(*["right"] * next(at for at, slide in enumerate(screen.slides) if slide.is_pause))
        assert "What would you do?" in ann.sees
        await ann.click("Reveal")
        assert "(Wolf)" in ann.sees


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
def test_every_scenario_can_be_projected(game_id):
    for material in course(game_id).materials[::3]:
        assert material.kind == "lesson" or all(EN(slide.headline) for slide in slides(material.scenario))


@in_event_loop
async def test_a_class_is_run_from_the_teacher_menu():
    async with learner() as ann:
        for text in ("Teacher", "Run a class", "A new class"):
            await ann.click(text)
        await ann.press(*"3A", "enter", "enter", "enter")
        server = ann.top.server
        assert all(part in ann.sees for part in ("http://127.0.0.1:", "  ".join(server.code), "█▀▀▀▀▀█"))
        async with Tablet(server.url, server.code) as pupil:
            await pupil.join("Mei")
        for text in ("Send all to", "Your first game", "One night in town"):
            await ann.click(text)
        assert "● Mei" in ann.sees
        assert ann.top.roster.setting("assignment").endswith("first-game")
        for text in ("More…", "Pupils…", "Mei", "Delete this pupil", "Delete this pupil"):
            await ann.click(text)
        assert "Nobody has joined" in ann.sees
        await ann.press("escape", "ctrl+c")
        assert ("Everyone will be disconnected" in ann.sees, ann.session.is_over) == (True, False)
        for text in ("Cancel", "More…", "End the class", "End the class"):
            await ann.click(text)
        for text in ("More…", "Delete the class", "Delete the class"):
            await ann.click(text)
    assert Roster.all() == []
