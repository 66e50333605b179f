"""Offered means drawn, by both renderers."""

import re
from functools import partial

import pytest

from tests.presenters.screens import every_screen
from tests.support import EN
from tests.terminal.driving import in_event_loop, learner
from tests.web.reader import Reader
from tutor.games import game_ids
from tutor.presenters.pages.page import Tool, Use
from tutor.presenters.pages.table import TablePage
from tutor.presenters.pages.text import FormPage, ReadingPage
from tutor.web.drawing import Drawing

each_game = pytest.mark.parametrize("game_id", game_ids())


def with_an_invented_tool(make, session, used):
    presenter = make(session)
    tools = presenter.tools
    presenter.tools = lambda: [*tools(), Tool("invented", "Whistle", partial(used.append, presenter))]
    return presenter


@each_game
def test_the_browser_has_a_button_for_every_tool_of_every_screen(game_id):
    ann, used = Reader(), []
    for name, make in every_screen(game_id):
        ann.open(partial(with_an_invented_tool, make), used)
        page = ann.session.page()
        offered = {repr(each.action) for each in Drawing(ann.session, page, None).offers}
        missing = {use for use, tool in page.tools.items() if repr(tool.action) not in offered}
        # A table has "Why?" beside each reason, a form's Back sends its fields, and a browser prints by itself.
        assert missing <= {{TablePage: Use.WHY, FormPage: Use.BACK, ReadingPage: Use.PRINT}.get(type(page.body))}, name
        ann.tap(
            next(node for node in ann.root.walk(into_sheets=True) if node.tag == "button" and node.text == "Whistle")
        )
        assert used.pop() is ann.session.top, name
        ann.do(ann.session.nav.go_home)


@pytest.mark.sweep
@each_game
@in_event_loop
async def test_the_terminal_has_a_key_for_every_tool_of_every_screen(game_id):
    async with learner() as ann:
        ann.progress.remember("pace", "manual")
        for name, make in every_screen(game_id):
            await ann.open(partial(with_an_invented_tool, make), used := [])
            page, sees = ann.session.page(), ann.sees
            missing = {use for use, tool in page.tools.items() if EN(tool.label) not in sees}
            # A table's log is on the screen itself, where it may have no room for its title.
            assert missing <= {isinstance(page.body, TablePage) and Use.LOG}, name
            key = re.search(r"(F\d+) Whistle", sees)
            assert key, name
            await ann.press(key[1].lower())
            assert used == [ann.top], name
            ann.session.change(ann.session.nav.go_home)
