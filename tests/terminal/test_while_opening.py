"""A key, or the end of the app, may come before a new screen has its widgets."""

import pytest

from tests.presenters.screens import every_screen
from tests.presenters.visitor import new_session
from tests.terminal.driving import in_event_loop, learner
from tutor.games import game_ids


@pytest.mark.sweep
@pytest.mark.parametrize("game_id", game_ids())
@in_event_loop
async def test_a_key_that_comes_before_its_screen_is_drawn_does_nothing(game_id):
    async with learner() as ann:
        app, session = ann.app, ann.session
        for name, make in every_screen(game_id)[1:]:
            session.change(session.nav.show, make(session))
            app.follow_session()
            screen, revision = app.screen, session.revision
            for _, binding in screen._bindings:
                await app.run_action(binding.action, screen)
            assert (app.screen, session.revision) == (screen, revision), name
            await ann.press()


def one_of_each_kind_of_page():
    kinds = {}
    for name, make in every_screen(game_ids()[0])[1:]:
        session = new_session("en")
        session.change(session.nav.show, make(session))
        kinds.setdefault(type(session.page().body), (name, make))
        session.close()
    return kinds.values()


@pytest.mark.sweep
@pytest.mark.parametrize("by_quitting", [True, False], ids=["quit", "closed"])
@in_event_loop
async def test_the_app_may_end_while_a_screen_opens(by_quitting):
    for name, make in one_of_each_kind_of_page():
        async with learner() as ann:
            app, session = ann.app, ann.session
            session.change(session.nav.show, make(session))
            app.follow_session()
            if by_quitting:
                await app.action_quit()
        assert (session.is_over, app.has_crashed) == (by_quitting, False), name
