"""A page that reuses parts of the last is the page that would have been drawn afresh."""

import re
from copy import copy

import pytest

from tests.web.monkey import any_action
from tests.web.reader import Reader
from tutor.engine.chance import Chance
from tutor.i18n import Message
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.progress.store import Store
from tutor.learning.rooms.party.party import Party
from tutor.presenters.pages.table import TablePage
from tutor.presenters.surroundings import Guest, at_a_party
from tutor.web.drawing import Drawing

NAMES = (' data-act="7', "小明", "Kit", "Lou")


def seated(game_id, seed=1):
    party = Party(game_id, seats=4, seed=seed, people=4)
    guests = (Guest(party, party.join(name)[0]) for name in NAMES)
    return party, [Reader(surroundings=at_a_party(each), store=Store(None)) for each in guests]


def afresh(session):
    """With nothing that the presenter has kept, either."""
    page = session.page()
    if isinstance(page.body, TablePage):
        session.top._last_scene = session.top._last_log = session.top._commentary = None
    return Drawing(session, session.fresh_page(), None)


def look_of(drawing):
    does = [(offer.action.func.__name__, len(offer.action.args)) for offer in drawing.offers]
    return re.sub(r'data-left="[^"]*"', "", drawing.html), does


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
            kept = vars(copy(friend.session.top))
            assert look_of(friend.visit._latest) == look_of(afresh(friend.session))
            vars(friend.session.top).update(kept)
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
