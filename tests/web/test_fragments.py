"""A page that reuses parts of the last is the page that would have been drawn afresh."""

import re
from copy import copy
from functools import partial
from unittest.mock import patch

import pytest

from tests.presenters.screens import every_screen
from tests.web.monkey import any_action
from tests.web.reader import Reader
from tutor.engine.chance import Chance
from tutor.i18n import Message
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.content.course import course
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party.party import Party
from tutor.presenters.boards import board_for
from tutor.presenters.boards.cues import Cues
from tutor.presenters.course.scenario import ScenarioPresenter
from tutor.presenters.pages.table import TablePage
from tutor.presenters.surroundings import Guest, at_a_party
from tutor.web.drawing import Drawing

NAMES = (' data-act="7', "小明", "Kit", "Lou")


def seated(game_id, seed=1):
    party = Party(game_id, seats=4, seed=seed, people=4)
    guests = (Guest(party, party.join(name)[0]) for name in NAMES)
    return party, [Reader(surroundings=at_a_party(each), store=Store(None)) for each in guests]


def afresh(session):
    """With nothing that the presenter has kept, or that any page has drawn."""
    page, top = session.page(), session.top
    if isinstance(page.body, TablePage):
        top._last_scene = top._last_log = top._commentary = None
        top._board, top._cues = board_for(top.narrator), Cues(top.narrator.game_id)
    with patch.object(Drawing, "again", lambda drawing, macro, *inputs: macro(drawing, *inputs)):
        return Drawing(session, session.fresh_page(), None)


def look_of(drawing):
    actions = (partial(offer.action) for offer in drawing.offers)
    does = [(action.func.__name__, len(action.args)) for action in actions]
    return re.sub(r'data-left="[^"]*"', "", drawing.html), does


def check_against_afresh(reader):
    kept = vars(copy(reader.session.top))
    assert look_of(reader.visit._latest) == look_of(afresh(reader.session))
    vars(reader.session.top).update(kept)


@pytest.mark.parametrize("steps", [3, pytest.param(70, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("game_id", ["zombie-town", "animals-night"])
def test_every_page_of_a_game_among_friends_is_as_if_drawn_afresh(game_id, steps):
    (party, friends), chance = seated(game_id), Chance(3)
    for step in range(steps):
        party.tick(step * 2.0)
        for friend in friends:
            party.seen(friend.session.surroundings.guest.member)
            friend.send()
            if picks := friend.find("pickable") or friend.find("button", "main"):
                friend.tap(chance.pick(picks))
            elif not chance.below(6):
                friend.send(**any_action(friend.root, chance)[1])
            check_against_afresh(friend)
            if not isinstance(friend.session.page().body, TablePage):
                friend.do(friend.session.top.back)


def test_a_table_that_has_not_changed_is_worded_again_only_after_a_translation_has(monkeypatch):
    _, (ann, *_) = seated("animals-night")
    ann.send()
    monkeypatch.setattr(Message, "put", lambda *_: "reworded")
    ann.do(lambda: None)
    assert "reworded" not in ann.find("roster")[0].text
    forget_catalogues()
    ann.do(lambda: None)
    forget_catalogues()
    assert "reworded" in ann.find("roster")[0].text


def test_a_seat_draws_only_the_players_that_it_sees_differently_from_the_seat_before():
    _, (ann, mei, *_) = seated("animals-night")
    forget_catalogues()

    def players_of(friend):
        friend.do(lambda: None)
        drawn = friend.visit._latest._parts.fragments
        return {each.inputs[0].piece: each.html for each in drawn if each.macro.name == "member"}

    anns, meis = players_of(ann), players_of(mei)
    # Mei is the Rooster, who has seen the center cards.
    assert {piece: html is anns[piece] for piece, html in meis.items()} == {
        **dict.fromkeys(("seat-0", "seat-1", "center-1", "center-2"), False),
        **dict.fromkeys(("seat-2", "seat-3"), True),
    }


@pytest.mark.parametrize("game_id", ["zombie-town", "animals-night"])
def test_every_page_of_a_guided_game_is_as_if_drawn_afresh(game_id):
    """Its timer comes and goes, and shifts the number of every action."""
    ann, chance, timers = Reader(), Chance(1), set()
    ann.open(ScenarioPresenter, course(game_id).opening)
    for _ in range(25):
        if timer := ann.find("page")[0].attributes.get("data-then"):
            ann.send(action=int(timer))
        else:
            buttons = [each for each in ann.find("button") if "data-act" in each.attributes]
            ann.tap(chance.pick(ann.find("pickable") or buttons))
        timers.add(timer)
        check_against_afresh(ann)
    assert timers == {"0", None}


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", ["zombie-town", "animals-night"])
def test_whatever_follows_any_screen_is_as_if_drawn_afresh(game_id):
    ann, chance = Reader(), Chance(2)
    for _, make in every_screen(game_id):
        ann.open(make)
        for _ in range(4):
            check_against_afresh(ann)
            ann.send(**any_action(ann.root, chance)[1])
        ann.do(ann.session.nav.go_home)
