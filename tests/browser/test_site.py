"""The static site, built by its command and served by a host that knows nothing of it."""

import posixpath
import re
from urllib.parse import unquote

import pytest

from tests.browser.static_host import compressed, live, version_of
from tutor.games import game_ids
from tutor.learning.content.course import course
from tutor.wording.rulebook import rulebook

pytestmark = pytest.mark.browser
REFUSING = "Object.defineProperty(self, 'indexedDB', { get() { throw new DOMException('No', 'SecurityError'); } });"


def until_kept(device, version):
    names = "navigator.serviceWorker.controller ? caches.keys() : []"
    for _ in range(600):
        if [name.split()[-1] for name in device.page.evaluate(names)] == [version]:
            return
        device.page.wait_for_timeout(100)
    pytest.fail("The version was not kept.")


def read_lesson(device, title):
    device.press("Course")
    device.tap(device.page.locator("details:not([open])", has_text=title).locator("summary"))
    device.press(title, "Try it", "Back", "Back")


def test_it_is_small_and_every_lesson_and_rule_has_a_page_whose_links_lead_somewhere(versions):
    files = versions[1]
    program = [content for name, content in files.items() if name.startswith("v-")]
    assert sum(len(compressed(content)) for content in program) < 8_000_000
    for game in game_ids():
        wanted = [f"rules/{rule}" for rule in rulebook(game)]
        wanted += [f"lessons/{material.id}" for material in course(game).materials if material.kind == "lesson"]
        assert {f"{tag}/{game}/{page}.html" for tag in ("en", "zh-Hant") for page in wanted} <= files.keys()
    for name in [name for name in files if name.endswith(".html")]:
        for link in re.findall(r'(?:href|src)="(?!data:|https?:)([^"#]+)"', files[name].decode()):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link))) in files, (name, link)


def test_a_plain_course_links_to_every_lesson_and_unfolds_with_no_script(phone, versions):
    for game in game_ids():
        linked = set(re.findall(r'href="lessons/([^"]+)\.html"', versions[0][f"en/{game}/course.html"].decode()))
        assert linked == {material.id for material in course(game).materials if material.kind == "lesson"}
    page = phone("en/zombie-town/course.html", java_script_enabled=False).page
    page.get_by_text("The characters").click()
    page.get_by_role("link", name="Nurse").click()
    assert page.url.endswith("lessons/nurse.html")


def test_the_teach_plays_and_todays_puzzle_is_made_and_solved_there(phone):
    ann = live(phone(service_workers="block"))
    ann.press("Teach it in three minutes")
    ann.page.wait_for_selector(".host :text('skill')")
    ann.press("Back")
    ann.press("my album", "Today's puzzle")
    ann.play_through()
    ann.press("Back")
    assert "solved" in ann.sees


def test_with_no_script_it_is_read_by_links_in_either_language(phone, host, versions):
    host.files = versions[1]
    page = phone(java_script_enabled=False).page
    assert sum(map(len, host.sent.values())) < 200_000
    page.get_by_role("link", name="Rules").first.click()
    page.get_by_role("link", name="Healing").first.click()
    page.get_by_role("link", name="中文").click()
    assert "/zh-Hant/zombie-town/rules/" in page.url
    page.click('a[data-key="language"]')
    assert "Healing" in page.inner_text("h1")
    page.goto(f"{host.url}en/pack/course.html")
    page.get_by_role("link", name="Our").first.click()
    assert "Welcome, everyone." in page.inner_text("#app")


def test_a_tap_is_kept_while_python_starts_and_a_guided_game_is_then_won_offline(phone, host):
    host.lets_python_through.clear()
    mei = phone(locale="zh-TW")
    mei.page.wait_for_function("() => document.querySelector('#starting progress').value > 0")
    assert (mei.has("#starting"), mei.faults()) == (True, [])
    mei.page.get_by_role("button", name="玩第一局").nth(1).tap()
    assert mei.page.inner_text("#starting") == "快好了，等一下就會自動打開。"
    assert mei.page.locator(".kept").evaluate("(each) => getComputedStyle(each).outlineStyle") == "solid"
    assert mei.page.locator("header .plain").evaluate_all("(all) => all.every((each) => each.scrollHeight <= 44)")
    host.lets_python_through.set()
    mei.page.wait_for_selector(".TablePage")
    until_kept(mei, version_of(host.files))
    host.is_down = True
    mei.follow_hint()
    while mei.has(onward := ".pointed, .bar .main"):
        mei.tap(onward)
    before = mei.sees
    mei.page.reload()
    assert (mei.page.inner_text("#starting"), mei.is_in_sight(".lead")) == ("正在回到剛剛的地方……", False)
    assert live(mei).sees == before
    mei.play_through()
    assert "你完成了" in mei.sees
    mei.page.goto(f"{host.url}zh-Hant/zombie-town/rules/molotov.html")
    assert "汽油彈" in live(mei).page.inner_text("h1")
    assert mei.context.new_cdp_session(mei.page).send("Page.getAppManifest")["errors"] == []


def test_a_learner_has_the_lookup_practice_and_the_companion_but_nothing_of_a_teachers(phone):
    ann = live(phone())
    assert not re.search("Teacher|Translat|Quit", ann.sees)
    ann.press("Look up a rule")
    ann.page.get_by_role("searchbox").fill("can I shoot the cop")
    ann.page.wait_for_selector("[data-found] [data-answer]")
    ann.press("Back", "Practice", "Five-minute review")
    ann.tap(".answers .button")
    ann.press("Back", "Back", "Play with the box", "Start a new game")
    assert ann.has(".FormPage, .HostPage")


def test_two_tabs_lose_nothing_and_a_new_version_keeps_it_all(phone, host, versions):
    ann = live(phone())
    until_kept(ann, version_of(versions[0]))
    tabs = [ann.page, ann.context.new_page()]
    tabs[1].goto(host.url)
    lessons = [material for material in course("zombie-town").materials if material.covers][:2]
    for ann.page, material in zip(tabs, lessons, strict=True):
        read_lesson(live(ann), str(material.title.source))
    host.files, host.sent = versions[1], {}
    tabs[0].close()
    ann.page.reload()
    assert "The teacher's lessons" in live(ann).sees
    until_kept(ann, version_of(versions[1]))
    assert not any(name.startswith(version_of(versions[0])) for name in host.sent)
    host.is_down = True
    ann.page.reload()
    live(ann).press("Course")
    assert ann.page.locator(".done").count() == len(lessons)


def test_if_storage_is_refused_it_says_so_and_teaches(phone, host, versions):
    host.run_in_worker(REFUSING)
    ann = live(phone(service_workers="block"))
    assert "does not let your progress be saved" in ann.sees
    ann.press("Play your first game")
    assert ann.has(".TablePage")


@pytest.mark.parametrize("is_missing", [True, False])
def test_if_python_cannot_start_it_says_so_and_can_be_read(phone, host, is_missing):
    wasm = f"{version_of(host.files)}/pyodide.asm.wasm"
    host.files = {name: content for name, content in host.files.items() if name != wasm}
    host.files |= {} if is_missing else {wasm: b"Not what this browser can run."}
    ann = phone()
    ann.page.wait_for_selector('p[data-news="cannot_start"]')
    ann.page.get_by_role("link", name="Course").first.tap()
    ann.page.wait_for_url("**/course.html")
    assert ann.has("h1")
