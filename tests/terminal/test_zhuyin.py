"""Zhuyin in brackets, for the host's line and the choices."""

import pytest

from tests.presenters.visitor import loose_scenario
from tests.support import ROOT
from tests.terminal.driving import in_event_loop, learner
from tutor.learning.content.course import course
from tutor.terminal.drawing import paragraph, wrapped
from tutor.terminal.internals import wrap_chinese_properly
from tutor.terminal.widgets.tray import Tray
from tutor.terminal.zhuyin import ZhuyinVoice


def test_no_line_breaks_between_a_character_and_its_reading():
    wrap_chinese_properly()
    lines = wrapped(paragraph(ZhuyinVoice(["zh_Hant"], ()), "還給他了！"), 16)
    assert [line.plain for line in lines] == ["還(ㄏㄨㄢˊ)", "給(ㄍㄟˇ)", "他(ㄊㄚ)", "了(˙ㄌㄜ)！"]


@pytest.mark.sweep
@in_event_loop
async def test_it_is_switched_on_at_home_and_is_then_at_the_table():
    async with learner("zh_Hant") as mei:
        await mei.click("注音")
        assert "● 注音" in mei.sees
        await mei.open_material(course("animals-night").opening)
        assert "狼(ㄌㄤˊ)" in mei.sees
        assert "農(ㄋㄨㄥˊ)場(ㄔㄤˇ)" in mei.sees


@pytest.mark.sweep
@in_event_loop
async def test_a_hand_with_no_room_has_it_for_the_card_under_the_cursor():
    async with learner("zh_Hant") as mei:
        await mei.do(mei.progress.set_help, "zhuyin", True)
        await mei.open_material(loose_scenario(ROOT / "tests/terminal/crowded-town.toml"))
        while mei.session.page().body.is_beat:
            await mei.do(mei.session.page().body.tiles[-1].action)
        tray = mei.app.screen.query_one(Tray)
        for _ in range(2):
            await mei.press("right")
            assert tray.unread
            assert mei.app.screen.zhuyin.label(tray.current.label) in mei.sees
