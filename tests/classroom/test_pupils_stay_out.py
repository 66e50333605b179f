"""No pupil's session reaches a teacher's screen."""

import ast
import json
import re

import pytest

from tests.classroom.worked import COP, class_of, progress_of
from tests.presenters.visitor import pupils_session
from tests.support import ROOT
from tutor.engine.chance import Chance
from tutor.presenters import routes
from tutor.presenters.session import opener_of
from tutor.presenters.surroundings import Permit
from tutor.web.drawing import Drawing

TEACHERS = ("tutor.presenters.teacher", "tutor.presenters.units", "tutor.presenters.translator")
TEACHERS_ROUTES = [name for name, route in routes.ROUTES.items() if opener_of(route).__module__.startswith(TEACHERS)]


def is_shut_out(session):
    return not any(type(presenter).__module__.startswith(TEACHERS) for presenter in session.nav.stack)


@pytest.mark.parametrize("name", TEACHERS_ROUTES)
@pytest.mark.parametrize("before", [[], [["course", COP.game]]])
def test_a_teachers_route_opens_neither_when_saved_nor_when_asked_for(name, before):
    roster = class_of("1")
    (pupil,) = roster.pupils()
    kind = routes.ROUTES[name]
    route = kind(
        *({"game_id": COP.game, "material_id": COP.id}.get(field, each()) for field, each in kind.types.items())
    )
    progress_of(roster, pupil).remember("pages ", json.dumps([*before, route.written]))
    assert route.needs is Permit.TEACH
    session = pupils_session(roster, pupil)
    assert (session.nav.open(route), len(session.nav.stack), is_shut_out(session)) == (False, 1 + len(before), True)


def test_routes_are_the_only_way_from_a_pupils_screens_to_a_teachers():
    importers = {
        path.relative_to(ROOT / "tutor/presenters").parts[0]
        for path in (ROOT / "tutor/presenters").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        and re.search(r"presenters(\.| import .*)(teacher|units|translator)\b", ast.unparse(node))
    }
    assert importers == {"teacher", "units", "translator", "tour.py"}
    assert {"teacher", "units", "translate"} <= {*TEACHERS_ROUTES}


def test_nothing_that_a_pupil_is_offered_leads_there():
    roster, chance = class_of("1"), Chance(1)
    session = pupils_session(roster, roster.pupils()[0])

    def actions():
        return [offer.action for offer in Drawing(session, session.page(), "1").offers if offer.takes == "nothing"]

    for index in range(len(actions())):
        session.change(actions()[index])
        for _ in range(6):
            assert is_shut_out(session)
            session.change(chance.pick(actions()))
        session.change(session.nav.go_home)
