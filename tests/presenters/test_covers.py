"""What a lesson lays over a pupil's own work."""

from functools import partial

import pytest

from tests.presenters.visitor import Visitor, pupils_session
from tutor.classroom.roster import Roster
from tutor.presenters import pupil
from tutor.presenters.covers import Cover
from tutor.presenters.dialogs import NoticePresenter


class Waiting(NoticePresenter):
    summons = "Come back"


@pytest.fixture
def due(monkeypatch):
    keys = {}

    def layer(name, *_):
        return Cover(keys[name], lambda session: Waiting(session, name, [])) if name in keys else None

    monkeypatch.setattr(pupil, "LAYERS", [partial(layer, name) for name in ("seat", "eyes")])
    return keys


@pytest.fixture
def ann(due):
    roster, visitor = Roster.named("3A"), Visitor()
    visitor.session = pupils_session(roster, roster.add("7"))
    visitor.press("Practice")
    return visitor


def test_covers_come_and_go_in_any_order_and_leave_her_where_she_was(ann, due):
    own, written = ann.top, ann.session.nav.written
    due["eyes"] = 1
    ann.session.poll()
    eyes, due["seat"] = ann.top, 1
    ann.session.poll()
    assert (ann.top, ann.session.page().summons) == (eyes, None)
    del due["eyes"]
    ann.session.poll()
    ann.use("rules")
    lookup, due["eyes"] = ann.top, 2
    ann.session.poll()
    del due["eyes"]
    ann.session.poll()
    assert (ann.top, ann.session.page().summons.label, ann.session.nav.written) == (lookup, "Come back", written)
    due.clear()
    ann.session.poll()
    assert ann.top is own


def test_a_cover_drops_a_tap_from_before_it_cannot_be_left_and_holds_back_a_sending(ann, due):
    own, due["eyes"] = ann.top, 1
    Roster.named("3A").send_everyone_to("zombie-town", "scenario", "first-game")
    ann.use("back")
    ann.use("back")
    assert (ann.title, ann.session.nav.stack[-2]) == ("eyes", own)
    due.clear()
    ann.session.poll()
    assert ann.title == "One night in town"
