"""A class and its handouts in a real Chromium: `pytest -m browser`."""

import shutil
from contextlib import asynccontextmanager

import pytest

from tests.browser.device import AXE, FLAGS, WCAG
from tests.classroom.pupils import running_class, until
from tests.support import run
from tests.terminal.driving import in_event_loop
from tutor.games import game_ids
from tutor.web.serving.open_server import TABLET_COOKIE

pytestmark = pytest.mark.browser


@asynccontextmanager
async def tablet_page():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        context = await browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
        yield await context.new_page()
        await browser.close()


@in_event_loop
async def test_a_pupil_joins_taps_reads_chinese_and_resumes():
    async with running_class(["zh_Hant"]) as server, tablet_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        await page.goto(server.url)
        for label, text in (("班級代碼", server.gate.code), ("座號", "小美"), ("密碼", "2468")):
            await page.get_by_label(label).fill(text)
        for name in ("加入", "玩第一局", "繼續"):
            await page.get_by_role("button", name=name).first.tap()
        await page.get_by_text("第 2 步").wait_for()
        await page.reload()
        await page.get_by_text("第 2 步").wait_for()
        assert all(url.startswith(server.url) for url in requests)


@in_event_loop
async def test_signing_out_with_no_network_holds_once_it_is_back():
    async with running_class() as server, tablet_page() as page:
        await page.goto(server.url)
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
        await page.goto(server.url)
        assert await page.get_by_label("Class code").is_visible()
        assert [cookie["name"] for cookie in await context.cookies()] == [TABLET_COOKIE]
        await until(lambda: not server.connected)


@in_event_loop
async def test_a_tablet_that_wakes_to_no_server_is_told_and_comes_back_with_the_lesson():
    async with tablet_page() as page:
        async with running_class(ends=False) as server:
            await page.goto(server.url)
            for label, text in (("Class code", server.gate.code), ("Seat", "7"), ("PIN", "2468")):
                await page.get_by_label(label).fill(text)
            await page.get_by_role("button").tap()
            await page.get_by_role("button", name="Play your first game").first.tap()
            await page.get_by_text("step 1 of").wait_for()
        await page.evaluate("() => { Date.now = () => Infinity; }")
        await page.get_by_text("the class may be over").wait_for()
        async with running_class(port=server.port, goes_on=True) as again:
            await page.get_by_text("the class may be over").wait_for(state="hidden")
            assert (len(again.connected), await page.get_by_text("step 1 of").is_visible()) == (1, True)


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
