"""From an empty folder to a pupil's mistake, through the screens alone, in Chinese."""

import re

import pytest

from tests.browser.device import PHONE, TABLET, Device

pytestmark = pytest.mark.browser


def play(device, *labels):
    for label in labels:
        exact = device.page.get_by_role("button", name=label, exact=True)
        device.tap(exact.first) if exact.count() else device.press(label)
        while device.has("button:text('快轉'), button :text('快轉')"):
            device.press("快轉")


def fill(device, *texts):
    for at, text in enumerate(texts):
        device.page.locator("form input").nth(at).fill(text)
    device.tap("form button")


def back(device, screens):
    for _ in range(screens):
        device.tap("[data-back]")


def test_a_teacher_makes_a_unit_and_sends_help_to_the_pupil_who_went_wrong(device, chromium):
    teacher = device("zh_Hant", size=TABLET)
    play(teacher, "老師專區", "我的教材", "新增情境", "殭屍小鎮", "小安", "手牌", "消防斧", "完成")
    play(teacher, "殭屍", "警察殭屍", "完成", "完成", "就用這個桌面", "小安")
    fill(teacher, "門口的警察")
    play(teacher, "新增步驟", "任務", "消防斧", "警察", "這一步到此為止", "回合結束時", "小安 · 生命值：至少 5")
    fill(teacher, "別被咬到。")
    back(teacher, 2)
    play(teacher, "單元與作業", "新增單元")
    fill(teacher, "桌遊社")
    play(teacher, "加入課文", "老師的教材", "門口的警察", "完成", "指派給班級", "新增班級")
    fill(teacher, "五年二班")
    back(teacher, 3)
    play(teacher, "上課", "五年二班", "開始上課", "只有這台電腦")
    url, code = re.search(r"(http://[\d.:]+/).*?(\d{6})", teacher.sees).groups()
    with Device(chromium, url, None, PHONE) as pupil:
        for name, text in {"code": code, "name": "小明", "pin": "1234"}.items():
            pupil.page.fill(f"[name={name}]", text)
        pupil.page.locator("form button").tap()
        play(pupil, "下一個：門口的警察", "繼續", "結束階段")
        play(teacher, "更多…", "誰需要幫忙", "依單元內容看")
        teacher.tap("td button")
        assert ("別被咬到" in teacher.sees, "小明" in teacher.page.content()) == (True, False)
        back(teacher, 1)
        play(teacher, "哪些要再教", "武器", "派給這些學生")
        pupil.page.get_by_role("heading", name="圍籬外的四隻殭屍").wait_for()
