"""Look at a changed snapshot in a real terminal before accepting it: the SVG squeezes Chinese."""

from pathlib import Path

import pytest

from tests.presenters.visitor import loose_scenario
from tests.terminal.driving import Learner, new_app

FIRST_FIGHT = ["enter"] * 4
SCREENS = {
    "home": [],
    "table": FIRST_FIGHT,
    "why": [*FIRST_FIGHT, "right", "f4"],
    "course": ["down", "enter"],
    "lesson": ["down", "enter", "down", "enter"],
    "lookup": ["f1", *"molotov"],
    "night": ["down", "down", "down", "down", "enter", "enter", "enter", "enter"],
}


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(snap_compare, screen, language):
    assert snap_compare(new_app(language), press=SCREENS[screen], terminal_size=(80, 24))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
@pytest.mark.parametrize("table", sorted(Path(__file__).parent.glob("crowded-*.toml")), ids=lambda path: path.stem)
def test_a_full_table_in_both_languages(snap_compare, table, size):
    async def open_table(pilot):
        await Learner(pilot).open_material(loose_scenario(table))

    assert snap_compare(new_app("en", "zh_Hant"), run_before=open_table, terminal_size=size)
