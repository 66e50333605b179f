"""The player aid is one tap from any game, and leads back to it."""

import pytest

from tests.presenters.seats.evening import Evening
from tests.presenters.visitor import Visitor
from tests.support import EN
from tutor.presenters import routes
from tutor.presenters.tour import stops
from tutor.wording.aid import HOUSE

TOWN, NIGHT = "zombie-town", "animals-night"


def house_rules(reader):
    return [EN(line.text) for line in reader.body.blocks[0].lines if line.mark == HOUSE]


@pytest.mark.parametrize("screen", ["game", "passing", "host", "scenario"])
def test_it_opens_over_a_game_and_leads_back(screen):
    ann = Visitor()
    game = ann.open(dict(stops(TOWN))[screen])
    ann.use("aid")
    assert (ann.title, EN(ann.body.blocks[0].title)) == ("Player aid", "Zombie Town")
    ann.press("Back")
    assert ann.top is game


def test_among_devices_it_has_the_tables_house_rules_and_calls_its_reader_back():
    evening = Evening(NIGHT, rulings={"center-cards": "ignored"})
    reader = evening.first(lambda phone: phone.body.scene.hand and phone.body.scene.hand[0].rule != "rooster")
    reader.use("aid")
    assert house_rules(reader) == ["Center cards are left out of scoring."]
    evening.play_until(lambda: reader.session.page().summons)
    reader.act(reader.session.page().summons.action)
    assert reader.prompt == "Where will you really hide?"


def test_away_from_a_table_it_has_the_packs_house_rules_and_outlasts_a_restart(tmp_path):
    (tmp_path / "pack.toml").write_text('title = "Ours"\n[rulings]\ndealing = "may"\n')
    ann = Visitor(pack_folder=tmp_path)
    ann.act(ann.session.nav.open, routes.Aid(TOWN))
    assert house_rules(Visitor(pack_folder=tmp_path)) == ["You may skip the deal as a whole."]


def test_a_terminal_saves_a_side_for_each_language_to_print(monkeypatch):
    ann, given = Visitor("en", "zh_Hant"), []
    monkeypatch.setattr(ann.session, "give", lambda _, __, content, then: given.append(content.decode()) or then)
    ann.act(ann.session.nav.open, routes.Aid(NIGHT))
    ann.use("print")
    _, english, chinese = given[0].split("<article")
    assert ["You may lie." in side for side in (english, chinese)] == [True, False]
    assert "可以騙人。" in chinese
