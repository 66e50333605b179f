import re
from xml.etree import ElementTree

import pytest

from tutor.classroom.printing.handout import handout
from tutor.folders import SEEDS
from tutor.games import game_ids, load_game
from tutor.games.animals_night.rules.animals import PLACES, SKY
from tutor.learning.content.lessons.reference import reference
from tutor.wording.faces import BOT_FACE, FACES
from tutor.wording.pictures import picture

DRAWN = sorted(f"{path.parent.parent.name}/{path.stem}" for path in SEEDS.glob("*/pictures/*"))
OTHERS = {
    "zombie-town": "clockwise counterclockwise melee blade gun explosive infection test-tube deck",
    "animals-night": f"{' '.join(PLACES)} {SKY} token score-token phase-marker",
}
SHAPES = {"g", "path", "circle", "ellipse", "rect"}
GEOMETRY = {"d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "transform"}
PAINT = {"fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap", "stroke-dasharray"}


@pytest.mark.parametrize("game_id", OTHERS)
def test_every_card_role_place_and_phase_has_a_picture(game_id):
    game = load_game(game_id)
    phases = [f"{phase}-phase" for phase in game.phases]
    wanted = [*game.card_types, *game.roles, *phases, "card-back", "winning", "setup", *OTHERS[game_id].split()]
    assert [name for name in wanted if not picture(f"{game_id}/{name}")] == []


@pytest.mark.parametrize("game_id", game_ids())
def test_no_two_pictures_of_a_game_are_the_same(game_id):
    pictures = [picture(name) for name in DRAWN if name.startswith(f"{game_id}/")]
    assert len(set(pictures)) == len(pictures)


def test_there_are_faces_to_spare_at_the_largest_table():
    assert len({picture(name) for name in (*FACES, BOT_FACE)}) == len(FACES) + 1 > 16


@pytest.mark.parametrize("name", [*DRAWN, *FACES, BOT_FACE])
def test_a_picture_is_small_and_only_flat_shapes(name):
    """Pages take it unescaped, many times over, under a policy that forbids inline styles."""
    svg = picture(name)
    assert re.fullmatch(r'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">(<[a-z/][^<>\n]*>)+', svg)
    assert len(svg.encode()) <= 1300
    assert 'stroke="#2b2233"' in svg
    _, *shapes = ElementTree.fromstring(svg).iter()
    for shape in shapes:
        assert shape.tag.removeprefix("{http://www.w3.org/2000/svg}") in SHAPES
        assert set(shape.attrib) <= GEOMETRY | PAINT
        for paint in ("fill", "stroke"):
            assert re.fullmatch(r"none|#[0-9a-f]{3}|#[0-9a-f]{6}", shape.get(paint, "none"))


@pytest.mark.parametrize(
    "name", ["", "cop", "chess/cop", "zombie-town/wolf", "zombie-town/cop.svg", "zombie-town/../pictures/cop"]
)
def test_an_unknown_name_has_no_picture(name):
    assert picture(name) == ""


@pytest.mark.parametrize(
    ("game_id", "table", "first"),
    [
        ("zombie-town", "who-kills-what", "normal"),
        ("zombie-town", "items", "survival-kit"),
        ("animals-night", "recommended-players", "wolf"),
    ],
)
def test_a_table_of_cards_names_a_picture_for_each_row(game_id, table, first):
    cards = reference(load_game(game_id), table)
    assert cards.pictures[0] == f"{game_id}/{first}"
    assert len(set(cards.pictures)) == len(cards.rows)


def test_a_table_of_numbers_names_none():
    assert reference(load_game("animals-night"), "targets").pictures == ()


@pytest.mark.parametrize("game_id", game_ids())
def test_a_handout_draws_its_roles_and_card_tables(game_id):
    game = load_game(game_id)
    aid, roles, *_ = handout(game, ["en"]).split("</section>")
    assert all(picture(f"{game_id}/{role}") in roles for role in game.roles)
    assert all(picture(f"{game_id}/{card}") in aid for card in game.card_types)


def test_a_handout_needs_no_pictures(monkeypatch):
    monkeypatch.setattr("tutor.classroom.printing.handout.picture", lambda name: "")
    page = handout(load_game("zombie-town"), ["en"])
    assert "Firefighter" in page
    assert 'class="picture"' not in page
