"""Look at a changed snapshot in a real terminal before accepting it: the SVG squeezes Chinese."""

import asyncio
from pathlib import Path

import pytest

from tests.presenters.visitor import loose_scenario
from tests.terminal.driving import Learner, new_app
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Stage

SMALL, LARGE = (80, 24), (120, 40)
SCREENS = {
    "home": [],
    "course": ["down", "enter"],
    "lookup": ["f1", *"molotov"],
}


def is_choosing(table):
    return table.is_choosing() and not table.playback.beat


def has_scored(table):
    return any(member.fate for member in table.body().scene.layout.members)


#: For each: the guided game, how far it is played, and the keys after that.
MOMENTS = {
    "table": ("zombie-town", is_choosing, []),
    "why": ("zombie-town", is_choosing, ["right", "f4"]),
    "hide": ("animals-night", is_choosing, []),
    "night": ("animals-night", lambda table: table.body().scene.is_dark, []),
    "dawn": ("animals-night", has_scored, []),
}


def still_app(*languages):
    app = new_app(*languages)
    app.session.progress.remember("pace", "manual")
    return app


def play_until(table, is_there):
    while not is_there(table):
        assert table.play.stage is not Stage.FINISHED
        if table.playback.beat:
            table.next_beat()
        elif table.play.stage in (Stage.CHOOSING, Stage.ASKED):
            table.play.solve_step()
        else:
            next(tile for tile in table.body().tiles if tile.is_pickable).action()
    table.changed()


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(snap_compare, screen, language):
    assert snap_compare(still_app(language), press=SCREENS[screen], terminal_size=SMALL)


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
def test_a_lesson(snap_compare, language):
    async def open_lesson(pilot):
        await Learner(pilot).open_material(
            next(each for each in course("zombie-town").materials if each.kind == "lesson")
        )

    assert snap_compare(still_app(language), run_before=open_lesson, terminal_size=SMALL)


def test_home_with_its_posters(snap_compare):
    async def wait_for_posters(pilot):
        async with asyncio.timeout(60):
            while "▀" not in Learner(pilot).sees:
                await pilot.pause()

    assert snap_compare(still_app("en"), run_before=wait_for_posters, terminal_size=LARGE)


@pytest.mark.parametrize(
    ("moment", "language", "size"),
    [
        *(
            pytest.param(each, language, SMALL, id=f"{each}-{language}")
            for each in ("table", "why", "hide")
            for language in ("en", "zh_Hant")
        ),
        *(pytest.param(each, "en", LARGE, id=f"{each}-large") for each in ("table", "night", "dawn")),
    ],
)
def test_a_guided_game(snap_compare, moment, language, size):
    game_id, is_there, keys = MOMENTS[moment]

    async def play(pilot):
        ann = Learner(pilot)
        await ann.open_material(course(game_id).opening)
        await ann.do(play_until, ann.top, is_there)
        await ann.press(*keys)

    assert snap_compare(still_app(language), run_before=play, terminal_size=size)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("table", sorted(Path(__file__).parent.glob("crowded-*.toml")), ids=lambda path: path.stem)
def test_a_full_table_in_both_languages(snap_compare, table, size):
    async def open_table(pilot):
        await Learner(pilot).open_material(loose_scenario(table))

    assert snap_compare(still_app("en", "zh_Hant"), run_before=open_table, terminal_size=size)
