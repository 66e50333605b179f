"""A class and its handouts in a real Chromium: `pytest -m browser`."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager

import pytest

from tests.browser.device import AXE, FLAGS, WCAG
from tests.classroom.pupils import LOOKS, running_class, until
from tests.support import run
from tests.terminal.driving import in_event_loop
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.web.serving.class_server import TABLET_COOKIE
from tutor.web.serving.terminal import CLASS_ENDED

pytestmark = pytest.mark.browser


@asynccontextmanager
async def tablet_page():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        context = await browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
        yield await context.new_page()
        await browser.close()


class Display:
    """The terminal is drawn on a canvas, so its text is read from what the page was sent."""

    def __init__(self, page):
        self.page, self.screen = page, None
        page.on("websocket", self._watch)

    def _watch(self, socket):
        import pyte

        self.screen = screen = pyte.Screen(80, 24)
        stream = pyte.ByteStream(screen)

        def sent(frame):
            kind, data, *_ = [*json.loads(frame), None]
            if kind == "resize":
                screen.resize(data["height"], data["width"])

        socket.on("framesent", sent)
        socket.on("framereceived", lambda frame: isinstance(frame, bytes) and stream.feed(frame))

    def _find(self, text):
        for row in reversed(range(self.screen.lines if self.screen else 0)):
            cells = [self.screen.buffer[row][column].data for column in range(self.screen.columns)]
            for column, cell in enumerate(cells):
                if cell and "".join(cells[column:]).startswith(text):
                    return column, row
        return None

    async def shows(self, text):
        async with asyncio.timeout(60):
            while not (place := self._find(text)):
                await asyncio.sleep(0.1)
        return place

    async def tap(self, text):
        await self.shows(text)
        await asyncio.sleep(0.5)
        (column, row), box = await self.shows(text), await self.page.locator(".xterm-screen").bounding_box()
        across, down = box["width"] / self.screen.columns, box["height"] / self.screen.lines
        await self.page.touchscreen.tap(box["x"] + (column + 0.5) * across, box["y"] + (row + 0.5) * down)


async def swipe_up(page):
    touch = await page.context.new_cdp_session(page)
    for kind, heights in [("touchStart", [650]), *(("touchMove", [y]) for y in range(600, 100, -50)), ("touchEnd", [])]:
        await touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 300, "y": y} for y in heights]}
        )


@in_event_loop
async def test_a_pupil_joins_taps_reads_chinese_and_resumes(tmp_path):
    async with running_class(["zh_Hant"]) as server, tablet_page() as page:
        display, requests = Display(page), []
        page.on("request", lambda request: requests.append(request.url))
        await page.goto(server.url)
        await page.get_by_role("link").tap()
        await page.wait_for_url("**/terminal")
        for label, text in (("班級代碼", server.gate.code), ("座號", "小美"), ("密碼", "2468")):
            await page.get_by_label(label).fill(text)
        await page.screenshot(path=tmp_path / "join.png")
        await page.get_by_role("button").tap()
        await display.tap(f"完整課程（0／{len(course('zombie-town').materials)}）")
        await display.shows("遊戲目標與準備")
        await swipe_up(page)
        await display.shows("認識卡牌")
        await display.tap("返回")
        await display.tap("玩第一局")
        await display.tap("繼續")
        await display.shows("第 2 步")
        assert display.screen.columns >= 80
        assert display.screen.lines >= 24
        await page.screenshot(path=tmp_path / "table.png")

        display.screen = None
        await page.reload()
        await display.shows("第 2 步")

        (dropped,), display.screen = server.terminals.values(), None
        await dropped.hang_up(1001)
        await display.shows("第 2 步")
        await display.tap("English+中文")
        await display.shows("step 2 of")
        await next(iter(server.terminals.values())).hang_up(CLASS_ENDED)
        await page.get_by_text("下課了").wait_for()
        assert all(url.startswith(server.url) for url in requests)


@pytest.mark.parametrize("look", LOOKS)
@in_event_loop
async def test_signing_out_with_no_network_holds_once_it_is_back(look):
    async with running_class() as server, tablet_page() as page:
        await page.goto(server.url + LOOKS[look])
        for label, text in (("Class code", server.gate.code), ("Seat", "7"), ("PIN", "2468")):
            await page.get_by_label(label).fill(text)
        await page.get_by_role("button").tap()
        await page.get_by_role("button", name="Sign out").wait_for()
        await page.wait_for_load_state()
        await until(lambda: server.connected)
        await page.context.set_offline(True)
        await page.get_by_role("button", name="Sign out").tap()
        await page.get_by_text("signed out").wait_for()
        context = page.context
        await page.close()
        await context.set_offline(False)
        page = await context.new_page()
        await page.goto(server.url + LOOKS[look])
        assert await page.get_by_label("Class code").is_visible()
        assert [cookie["name"] for cookie in await context.cookies()] == [TABLET_COOKIE]
        await until(lambda: not server.connected)


@in_event_loop
async def test_the_join_page_meets_wcag_when_new_and_when_it_refuses():
    async with running_class(["en", "zh_Hant"]) as server, tablet_page() as page:

        async def faults():
            await page.evaluate(AXE.read_text("utf-8"))
            return (await page.evaluate("(tags) => axe.run({ runOnly: tags, preload: false })", WCAG))["violations"]

        await page.goto(server.url)
        assert await faults() == []
        for label, text in (("Class code", server.gate.code), ("Seat", "-"), ("PIN", "2468")):
            await page.get_by_label(label).fill(text)
        async with page.expect_navigation():
            await page.get_by_role("button").tap()
        assert ("Type your seat number" in await page.content(), await faults()) == (True, [])


@pytest.mark.parametrize("game", game_ids())
@in_event_loop
async def test_the_handout_prints_on_a_few_a4_sheets(game, tmp_path):
    run("handout", game, "-o", tmp_path / "h.html", "--lang", "zh")
    async with tablet_page() as page:
        await page.goto((tmp_path / "h.html").as_uri())
        pdf = await page.pdf(path=tmp_path / "h.pdf", prefer_css_page_size=True)
    assert 5 <= pdf.count(b"/Type /Page\n") <= 8
