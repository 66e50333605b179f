import re

import pytest
from tutor.terminal.screens.drill import DrillScreen

from tests.learning.test_practice import played
from tests.support import run
from tests.terminal.driving import in_event_loop, learner
from tutor.engine.moves import SEATS
from tutor.games import game_ids, load_game
from tutor.learning.play.whole_game import WholeGame, new_table
from tutor.learning.progress.learner import saved_game
from tutor.learning.progress.mastery import Level, Mastery
from tutor.terminal.screens import game as game_screen

TOWN = load_game("zombie-town")


def catch_up(screen):
    while screen.window.beat:
        screen.window.skip()
    screen.changed()


async def open_game(ann, game):
    ann.app.progress.remember("pace", "manual")
    ann.app.open_game(game)
    await ann.press()


@in_event_loop
async def test_a_game_is_set_up_saved_resumed_and_exported(home):
    async with learner() as ann:
        await ann.press(
            "down", "down", "enter", "enter", "down", "left", "down", "down", "right", "down", "right", "right"
        )
        assert all(text in ann.sees for text in ("Players: ◀ 3 ▶", "Your role: ◀ Firefighter ▶", "wait for Enter"))
        await ann.click("Start the game")
        await ann.click("Skip ahead")
        assert "Ann (you) · Firefighter" in ann.sees
        state = ann.app.screen.game.match.state
    async with learner() as ann:
        assert ann.app.screen.game.match.state == state
        await ann.click("Export")
        assert "Saved as" in ann.sees
    assert run("explain", next(home.glob("documents/*.toml")))[0] == 0


@in_event_loop
async def test_a_new_rule_pauses_once_and_a_mastered_one_never(monkeypatch):
    async with learner() as ann:
        mastery = Mastery(ann.app.progress, TOWN.id)
        for _ in range(2):
            mastery.note(["setup"], right=True)
        await open_game(ann, WholeGame(new_table(TOWN, 3, 1, {}, "worker")))
        assert "A new rule. Turns and phases" in ann.sees
        assert mastery.levels()["turn-order"] is Level.MET
        monkeypatch.setitem(game_screen.PACES, "manual", game_screen.Pace("", 0.01))
        await ann.press("enter")
        await ann.pilot.pause(0.2)
        assert "A new rule. Draw phase" in ann.sees


@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_the_coach_plays_a_move_and_undo_takes_it_back(game_id):
    async with learner() as ann:
        await open_game(ann, played(game_id, moves=12))
        screen = ann.app.screen
        catch_up(screen)
        before = screen.game.match.state.copy()
        await ann.press("f3")
        assert "Coach: " in ann.sees
        while screen.game.match.state == before:
            await ann.press("enter")
        await ann.press("ctrl+z")
        assert screen.game.match.state == before


@in_event_loop
async def test_people_at_one_keyboard_get_a_cover_between_seats():
    async with learner() as ann:
        await open_game(ann, WholeGame(new_table(TOWN, 3, 7, {}), SEATS[:2]))
        assert "look away" in ann.sees
        assert "Scientist" not in ann.sees
        await ann.press("enter")
        await ann.click("Skip ahead")
        assert ("Scientist" in ann.sees, "Skate Boy" in ann.sees) == (True, False)
        await ann.press("enter")
        await ann.click("Skip ahead")
        await ann.press("enter")
        assert "I am Kai" in ann.sees
        await ann.press("escape")
        assert "Look up a rule" in ann.sees


@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_a_finished_game_is_reviewed_and_branched(game_id):
    async with learner() as ann:
        await open_game(ann, played(game_id))
        screen = ann.app.screen
        catch_up(screen)
        await ann.click("Review the game")
        assert "How well you were doing" in ann.sees
        await ann.press("enter")
        await ann.click("What if")
        branch = ann.app.screen
        assert ("› What if…" in ann.lines[0], branch.game.match.over, branch.window.beat) == (True, False, None)
        await ann.press("enter", "escape", "escape", "escape")
        assert ann.app.progress.place_in(saved_game(game_id)).actions == [screen.game.as_text()]


@in_event_loop
async def test_a_drill_is_explained_and_changes_the_map():
    async with learner("en", "zh_Hant") as ann:
        ann.app.push_screen(screen := DrillScreen(TOWN.id, ["bite"], seed=1))
        await ann.press()
        wrong = next(index for index, option in enumerate(screen.drill.options) if not option.right)
        await ann.press(*["right"] * wrong, "enter")
        assert all(text in ann.sees for text in ("Not quite. That", "0 right out of 1", "正確答案"))
        await ann.press("enter", "down", "down", "enter", "end", "enter")
        assert "needs work: 1" in ann.sees


@in_event_loop
async def test_skipping_ahead_stops_at_a_rounds_result():
    game = played("animals-night", moves=25)
    async with learner() as ann:
        ann.app.progress.remember("pace", "manual")
        ann.app.push_screen(game_screen.GameScreen(game, from_start=True))
        await ann.press()
        await ann.click("Skip ahead")
        assert ("The round is over" in ann.sees, "Wolf" in ann.sees, "?" in "".join(ann.lines[2:8])) == (
            True,
            True,
            False,
        )


@in_event_loop
async def test_seats_stay_where_they_are_however_much_the_host_says():
    async with learner() as ann:
        await open_game(ann, played("zombie-town", moves=5))
        catch_up(ann.app.screen)
        seatings = set()
        for key in ["enter", "f3"] * 12:
            await ann.press(key)
            seatings.add(tuple(re.findall(r"[╭┏] (\w+)(?: \(you\))? · ", ann.sees)))
        assert seatings - {()} == {("Kai", "Mei", "Ann", "Bo")}
