import pytest

from tests.terminal.driving import in_event_loop, learner
from tutor.folders import store_path
from tutor.games import game_ids
from tutor.i18n.voice import Voice
from tutor.learning.content.course import course
from tutor.terminal.internals import wrap_chinese_properly
from tutor.terminal.lesson_text import lesson_text

SURVIVAL = course("zombie-town").find("lesson", "survival-phase")


@in_event_loop
async def test_a_lesson_links_to_its_rules_and_leads_into_a_scenario():
    async with learner(material=SURVIVAL) as ann:
        assert "Example" in ann.sees
        await ann.click("weapons and items")
        assert "Weapons · From a blogger's write-up" in ann.sees
        await ann.press("escape", "enter")
        assert "step 1 of" in ann.sees
        assert SURVIVAL in ann.progress.done_in(course("zombie-town"))


@in_event_loop
async def test_the_map_shows_what_is_done_and_what_is_next_and_locks_nothing():
    async with learner() as ann:
        ann.progress.finish(course("zombie-town").opening)
        await ann.press("down", "enter")
        assert "✓   One night in town" in ann.sees
        assert "up next" in next(line for line in ann.lines if "▶" in line)
        assert "The duel" not in ann.sees
        await ann.press("end", "enter", "end")
        assert "- Playing to win" in ann.sees
        await ann.press("enter")
        assert ann.top.material == course("zombie-town").materials[-1]


@in_event_loop
async def test_the_app_reopens_where_it_was_closed_but_not_after_leaving():
    async with learner() as ann:
        await ann.press(*["enter"] * 3)
        before = ann.sees
    async with learner() as ann:
        assert ann.sees == before
        await ann.press("escape")
    async with learner() as ann:
        assert "Go on: One night in town" in ann.sees


@in_event_loop
async def test_a_second_learner_starts_afresh():
    async with learner() as ann:
        await ann.press("enter", "enter", "escape")
        await ann.click("Change learner")
        await ann.press(*"[b]Kai", "enter")
        assert "[b]Kai" in ann.lines[0]
        assert "Go on" not in ann.sees


@in_event_loop
async def test_a_damaged_store_is_reported_and_the_app_still_teaches(home):
    home.mkdir()
    store_path().write_text("not a database" * 99)
    async with learner() as ann:
        assert "was damaged" in ann.sees
        await ann.press("enter")
        assert "step 1 of" in ann.sees


@in_event_loop
async def test_the_lookup_answers_as_one_types_in_either_language_and_leads_to_a_scenario():
    async with learner(material=SURVIVAL) as ann:
        await ann.press("f1", *"电锯")
        assert "kills up to 3" in ann.sees
        await ann.press("enter")
        assert "Example" in ann.sees
        await ann.click("Try it")
        assert "chainsaw" in ann.top.material.scenario.teaches


@in_event_loop
async def test_a_query_about_nothing_says_so_and_offers_the_index():
    async with learner("zh_Hant") as ann:
        await ann.press("f1", *"cake")
        assert "找不到相關的規則" in ann.sees
        assert "抽牌階段" in ann.sees


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("languages", [["en"], ["zh_Hant"], ["en", "zh_Hant"]], ids="+".join)
def test_every_lesson_fits_the_width_and_shows_no_markdown(game, languages):
    wrap_chinese_properly()
    for material in (material for material in course(game).materials if material.kind == "lesson"):
        text = lesson_text(material.lesson, Voice(languages), 76)
        assert max(line.cell_length for line in text.split("\n")) <= 76, material.id
        assert not any(mark in text.plain for mark in ("**", "](", "…│", "{")), material.id
