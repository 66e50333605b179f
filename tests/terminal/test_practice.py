import asyncio
import re

import pytest

from tests.rooms.inside import match_of, played
from tests.support import run
from tests.terminal.driving import in_event_loop, learner
from tutor.engine.moves import SEATS
from tutor.games import game_ids, load_game
from tutor.learning.play.new_table import new_table
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.mastery import Mastery
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters import routes
from tutor.presenters.practice.drill import DrillPresenter
from tutor.presenters.practice.game import GamePresenter, start_game
from tutor.presenters.table.pace import PACES, Pace
from tutor.wording.rulebook import rulebook

TOWN = load_game("zombie-town")


async def catch_up(ann):
    while ann.top.playback.beat:
        await ann.do(ann.top.skip)


async def open_game(ann, game):
    ann.progress.remember("pace", "manual")
    await ann.do(start_game, ann.session, game)


@in_event_loop
async def test_a_game_is_set_up_saved_resumed_and_exported(home):
    async with learner() as ann:
        await ann.press("down", "down", "enter", "down", "enter")
        await ann.press("down", "left", "down", "right", "down", "down", "right", "right")
        assert all(text in ann.sees for text in ("Players: ◀ 3 ▶", "Your role: ◀ Firefighter ▶", "wait for me"))
        await ann.click("Start the game")
        await ann.click("Skip ahead")
        assert "Ann (you) · Firefighter" in ann.sees
        state = match_of(ann.top.room).state
    async with learner() as ann:
        assert match_of(ann.top.room).state == state
        await ann.click("Export")
        assert "Saved as" in ann.sees
    assert run("explain", next(home.glob("documents/*.toml")))[0] == 0


@in_event_loop
async def test_play_goes_on_by_itself_also_after_a_line_of_the_log_is_clicked(monkeypatch):
    async with learner() as ann:
        Mastery(ann.progress, TOWN.id).meet(rulebook(TOWN.id))
        ann.progress.remember("pace", "manual")
        screen = await ann.open(lambda session: GamePresenter(session, played(TOWN.id, moves=5), from_start=True))
        await ann.pilot.click("LogView", offset=(3, 1))
        await ann.press()
        assert "Why?" in ann.lines[0]
        monkeypatch.setitem(PACES, "manual", Pace("", 0.01))
        await ann.press("escape")
        async with asyncio.timeout(60):
            while screen.playback.beat:
                await ann.press()


@in_event_loop
async def test_each_arrow_of_a_setting_turns_its_own_way():
    async with learner() as ann:
        await ann.do(ann.session.nav.open, routes.NewGame(TOWN.id))
        for arrow, players in (("◀ 4", 3), ("▶", 4)):
            row, line = next((row, line) for row, line in enumerate(ann.lines) if "Players: " in line)
            await ann.pilot.click(offset=(line.index(arrow), row))
            assert f"Players: ◀ {players} ▶" in ann.sees


@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_the_coach_plays_a_move_and_undo_takes_it_back(game_id):
    async with learner() as ann:
        await open_game(ann, played(game_id, moves=12))
        screen = ann.top
        await catch_up(ann)
        before = match_of(screen.room).state.copy()
        await ann.press("f3")
        assert "Coach: " in ann.sees
        while match_of(screen.room).state == before:
            await ann.press("enter")
        await ann.press("ctrl+z")
        assert match_of(screen.room).state == before


@in_event_loop
async def test_people_at_one_keyboard_get_a_cover_between_seats():
    async with learner() as ann:
        await open_game(ann, Room(new_table(TOWN, 3, 7, {}), Seating(SEATS[:2])))
        await catch_up(ann)
        assert "look away" in ann.sees
        assert "Scientist" not in ann.sees
        await ann.press("enter", "enter", "space")
        assert "look away" in ann.sees
        await ann.press("down", "enter")
        assert ("Scientist" in ann.sees, "Skate Boy" in ann.sees) == (True, False)
        await ann.press("enter")
        await ann.press("enter", "enter", "enter")
        assert "I am Kai" in ann.sees
        await ann.press("escape")
        assert "Look up a rule" in ann.sees


@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_a_finished_game_is_reviewed_and_branched(game_id):
    async with learner() as ann:
        await open_game(ann, played(game_id))
        screen = ann.top
        await catch_up(ann)
        await ann.click("Review the game")
        assert "Show the numbers" in ann.sees
        await ann.press("enter")
        await ann.click("What if")
        branch = ann.top
        assert ("› What if…" in ann.lines[0], match_of(branch.room).over, branch.playback.beat) == (True, False, None)
        await ann.press("enter", "escape", "escape", "escape")
        assert KeptGame.load(ann.progress, game_id).room.as_text() == screen.room.as_text()


@in_event_loop
async def test_a_drill_is_explained_and_changes_the_map():
    async with learner("en", "zh_Hant") as ann:
        screen = await ann.open(DrillPresenter, KeptDrills.start(ann.progress, TOWN.id, ["bite"], seed=1))
        wrong = next(index for index, option in enumerate(screen.run.drill.options) if not option.right)
        await ann.press(*["right"] * wrong, "enter")
        assert all(text in ann.sees for text in ("Not quite. That", "0 right out of 1", "正確答案"))
        await ann.press("enter", "down", "down", "enter", "end", "enter")
        assert "needs work: 1" in ann.sees


@in_event_loop
async def test_skipping_ahead_stops_at_a_rounds_result():
    game = played("animals-night", moves=25)
    async with learner() as ann:
        ann.progress.remember("pace", "manual")
        await ann.open(lambda session: GamePresenter(session, game, from_start=True))
        await ann.click("Skip ahead")
        assert ("That ends the round" in ann.sees, "Wolf" in ann.sees, "?" in "".join(ann.lines[2:8])) == (
            True,
            True,
            False,
        )


@pytest.mark.sweep
@in_event_loop
async def test_seats_stay_where_they_are_however_much_the_host_says():
    async with learner() as ann:
        await open_game(ann, played("zombie-town", moves=5))
        await catch_up(ann)
        seatings = set()
        for key in ["enter", "f3"] * 12:
            await ann.press(key)
            seatings.add(tuple(re.findall(r"[╭┏] (\w+)(?: \(you\))? · ", ann.sees)))
        assert seatings - {()} == {("Kai", "Mei", "Ann", "Bo")}
