"""The table as a picture, in a large terminal."""

import pytest
from rich.cells import cell_len

from tests.terminal.driving import in_event_loop, learner
from tests.terminal.test_table import CROWDED, CROWDED_NIGHT
from tutor.folders import SEEDS
from tutor.learning.content.course import course
from tutor.presenters.session import Looks
from tutor.terminal.art.sprites import LEAST, sprite
from tutor.wording.faces import DRAWINGS

LARGE = (120, 40)
TWELVE = ["Ann", "Kai", "Mei", "Bo", "Lin", "Hao", "Yu", "Wen", "Ting", "Jay", "Fen", "Ren"]


def board(ann):
    return "\n".join(line.content.plain for line in ann.app.screen.query_one("#board").lines)


async def skip_to_the_choice(ann):
    while ann.top.playback.beat:
        await ann.do(ann.top.skip)


def test_every_picture_can_be_drawn_and_a_missing_one_is_blank():
    names = [f"{path.parent.parent.name}/{path.stem}" for path in SEEDS.glob("*/pictures/*.svg")]
    assert [name for name in (*names, *DRAWINGS) if not sprite(name, LEAST).getbbox()] == []
    assert sprite("no-such/picture", LEAST).getbbox() is None


@pytest.mark.parametrize("languages", [("en",), ("en", "zh_Hant")], ids=["one", "both"])
@in_event_loop
async def test_twelve_stand_in_the_picture_and_one_can_be_clicked(languages):
    async with learner(*languages, size=LARGE, material=CROWDED_NIGHT) as ann:
        await skip_to_the_choice(ann)
        wanted = (*TWELVE, "▀", "The farm", "The forest", "Center 1", "Center 2", '"forest"!')
        assert [text for text in wanted if text not in board(ann)] == []
        assert "First to 20" in ann.sees
        row, line = next(
            (row, line) for row, line in enumerate(board(ann).splitlines()) if "Mei " in line and "Kai " in line
        )
        await ann.pilot.click("#board", offset=(cell_len(line[: line.index("Mei")]) + 1, row - 2))
        assert ann.top.play.actions[-1].endswith("vote Mei")


@pytest.mark.parametrize(("looks", "no_colour"), [(Looks(plain=True), False), (Looks(), True)], ids=["plain", "grey"])
@in_event_loop
async def test_without_colour_or_half_blocks_the_table_is_in_words(looks, no_colour, monkeypatch):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    async with learner(size=LARGE, looks=looks) as ann:
        assert not ann.app.screen.query_one("Posters").display
        await ann.open_material(CROWDED)
        assert ("resists guns" in ann.sees, "▀" in board(ann), "???" in ann.sees) == (True, False, False)


@in_event_loop
async def test_a_line_joins_the_log_only_once_it_has_been_told():
    async with learner(size=(200, 40), material=CROWDED_NIGHT) as ann:
        log, told = ann.app.screen.query_one("LogView"), []
        while ann.top.playback.beat:
            told.append(ann.session.voice.label(ann.app.screen.page.body.prompt))
            assert told[-1] not in [log.label(row).plain for row in log.stops]
            await ann.do(ann.top.next_beat)
        assert told[0] in [log.label(row).plain for row in log.stops]


@pytest.mark.parametrize("size", [(80, 24), LARGE], ids=["small", "large"])
@in_event_loop
async def test_what_a_player_says_is_on_the_screen_once(size):
    talking = next(each for each in course("animals-night").materials if each.id.endswith("catch-the-liar"))
    async with learner(size=size, material=talking) as ann:
        await skip_to_the_choice(ann)
        said = ann.session.voice.label(ann.app.screen.page.body.scene.layout.talk[0])
        assert said in board(ann)
        log = ann.app.screen.query_one("LogView")
        assert said not in [log.label(row).plain for row in log.stops]
