import gc
import weakref
from pathlib import Path

import pytest
from textual.content import Content

from tests.presenters.visitor import loose_scenario
from tests.support import ZH
from tests.terminal.driving import in_event_loop, learner
from tutor.games import game_ids
from tutor.i18n import msg
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.progress.store import peek_setting
from tutor.terminal.internals import wrap_chinese_properly

CROWDED = loose_scenario(Path(__file__).with_name("crowded-town.toml"))
CROWDED_NIGHT = loose_scenario(Path(__file__).with_name("crowded-night.toml"), "animals-night")
TO_FIRST_FIGHT = ["enter"] * 3


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_the_opening_game_can_be_won_by_following_the_hints(game_id):
    async with learner("zh_Hant", material=course(game_id).opening) as ann:
        screen = ann.top
        while screen.play.stage is not Stage.FINISHED:
            assert screen.play.stage is not Stage.MISSED
            assert not screen.play.was_reset
            if screen.playback.beat:
                await ann.click("快轉")
            elif screen.play.stage is Stage.CHOOSING:
                done = len(screen.play.actions)
                await ann.press("f3", "f3", "f3")
                while len(screen.play.actions) == done:
                    await ann.press("enter")
            else:
                await ann.press("enter")
        assert "你完成了" in ann.sees
        assert screen.play.scenario.you in screen.play.match.state.winners


@in_event_loop
async def test_a_move_is_picked_with_the_mouse_and_plays_out_beat_by_beat():
    async with learner() as ann:
        await ann.press("enter")
        for text in ("Continue", "Next", " Revolver ┓", " Normal Zombie ┓"):
            await ann.click(text)
        assert "Ann kills a Normal Zombie" in ann.sees
        assert "Nothing bites" not in ann.sees
        await ann.click("Next")
        assert "Bang! Got it!" in ann.sees


@in_event_loop
async def test_what_cannot_be_picked_says_why_not():
    async with learner() as ann:
        await ann.press(*TO_FIRST_FIGHT, "right", "enter")
        assert "× Cop" in ann.sees
        assert "You cannot play the Cop. Zombies in hand are dealt" in ann.sees
        await ann.press("f4")
        assert "Survival phase · From a blogger's write-up" in ann.sees


@in_event_loop
async def test_any_line_of_the_log_opens_its_reason_and_rule():
    async with learner() as ann:
        await ann.press(*TO_FIRST_FIGHT, "up", "up", "enter")
        assert "The test is for a location, and Ann has none." in ann.sees
        assert "Hiding phase · From a blogger's write-up" in ann.sees
        await ann.press("escape")
        await ann.click("Ann draws")
        assert "Draw phase · From a blogger's write-up" in ann.sees


@in_event_loop
async def test_undo_takes_back_a_piece_a_move_and_a_page():
    async with learner() as ann:
        await ann.press(*TO_FIRST_FIGHT)
        before = ann.sees
        await ann.press("enter", "ctrl+z")
        assert ann.sees == before
        await ann.press("enter", "enter", "ctrl+z")
        assert ann.sees == before
        await ann.click("Undo")
        assert "step 2 of" in ann.sees


@in_event_loop
async def test_a_language_switch_rewrites_the_log_and_keeps_a_half_picked_move():
    async with learner() as ann:
        await ann.press(*TO_FIRST_FIGHT, "enter")
        english = ann.sees
        await ann.press("f2")
        assert "小安進入生存階段。" in ann.sees
        assert "左輪手槍可以消滅 1 隻，請選殭屍。" in ann.sees
        await ann.press("f2")
        assert "Ann's survival phase begins. 小安進入生存階段。" in ann.sees
        assert peek_setting("languages") == "en+zh_Hant"
        await ann.press("f2")
        assert ann.sees == english


@in_event_loop
async def test_six_players_and_eight_cards_fit_in_both_languages():
    async with learner("en", "zh_Hant", material=CROWDED) as ann:
        seats = ["Ann", "Kai", "Mei", "Bo", "Lin", "[b]Hao[/]"]
        cards = ["散彈槍", "屠刀", "球棒", "購物車", "擴音器", "急救包", "老人", "警察局", "修車廠", "結束"]
        assert [text for text in (*seats, *cards, "phase unhurt.", "這個階段。", "Undo") if text not in ann.sees] == []


@in_event_loop
async def test_a_small_window_says_so_and_recovers():
    async with learner(material=CROWDED) as ann:
        await ann.resize(40, 10)
        await ann.press()
        assert "too small" in ann.sees
        await ann.resize(120, 40)
        await ann.press()
        assert "Butcher Knife" in ann.sees


@pytest.mark.parametrize("size", [(62, 20), (61, 20), (47, 23), (79, 9)], ids=str)
@in_event_loop
async def test_the_notice_of_a_small_window_loses_no_chinese(size):
    notice = ZH(
        msg("This window is too small. Make it at least {columns} columns by {rows} rows.", columns=80, rows=24)
    )
    async with learner("zh_Hant", size=size) as ann:
        for _ in range(2):
            assert "".join(notice.split()) in "".join(ann.sees.split())
            await ann.press("enter")


@in_event_loop
async def test_the_terminals_cursor_is_in_an_empty_field():
    async with learner() as ann:
        await ann.click("Change learner")
        assert ann.app.screen.query_one("Input").content_region.contains(*ann.app.cursor_position)


@pytest.mark.parametrize("width", range(11, 30))
def test_chinese_fills_its_lines_and_keeps_its_punctuation_attached(width):
    wrap_chinese_properly()
    text = "小安面前還有 2 隻警察殭屍，每隻咬一口（4 → 2）。咬完牠們「不會」離開，下一回合再咬。"
    lines = [line.plain.strip() for line in Content(text).wrap(width)]
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert not any(line[0] in "，。）」" or line[-1] in "（「" for line in lines)
    assert all(Content(line).cell_length >= width - 7 for line in lines[:-1])


@in_event_loop
async def test_twelve_players_fit_in_both_languages():
    async with learner("en", "zh_Hant", material=CROWDED_NIGHT) as ann:
        await ann.click("Skip ahead")
        board = "\n".join(ann.lines[: ann.app.screen.query_one("LogView").region.y])
        names = ["Ann", "Kai", "Mei", "Bo", "Lin", "Hao", "Yu", "Wen", "Ting", "Jay", "Fen", "Ren"]
        assert [
            text
            for text in (*names, "The farm", "The forest", "Center 1", "Center 2", '"forest"!')
            if text not in board
        ] == []


@in_event_loop
async def test_the_clues_give_what_follows_and_why():
    async with learner(material=CROWDED_NIGHT) as ann:
        await ann.press("f5")
        assert "The Wolf is Mei or Bo." in ann.sees
        assert "The Wolf is never a center card." in ann.sees


@in_event_loop
async def test_a_finished_round_can_be_replayed_face_up_or_from_another_seat():
    async with learner(material=course("animals-night").opening) as ann:
        assert "Replay" not in ann.sees
        play = ann.top.play
        while play.stage is not Stage.FINISHED:
            play.solve_step()
            play.proceed()
        await ann.do(ann.top.take_back)
        await ann.click("Replay")
        await ann.press("enter")
        assert "(Wolf)" in ann.sees
        await ann.press("escape")
        await ann.click("As Mei saw it")
        assert ("(Pig)" in ann.sees, "(Wolf)" in ann.sees) == (True, False)
        first = ann.sees
        await ann.press("enter", "enter")
        assert ann.sees != first
        await ann.press("ctrl+z", "ctrl+z")
        assert ann.sees == first


@in_event_loop
async def test_a_target_can_be_clicked_on_the_table():
    async with learner() as ann:
        await ann.press(*TO_FIRST_FIGHT, "enter")
        await ann.click(" Normal Zombie ┐")
        assert ("Ann kills a Normal Zombie" in ann.sees, ann.top.play.stage) == (True, Stage.RIGHT)


@in_event_loop
async def test_a_closed_screens_painted_lines_are_let_go():
    # A page with no timer, since asyncio holds on to a cancelled one for a while, and to its screen.
    async with learner(material=CROWDED) as ann:
        painted = weakref.ref(ann.app.screen.query_one("#board")._styles_cache)
        await ann.press("escape", "f1", "escape")
        gc.collect()
        assert painted() is None
