"""An unexpected error leaves a file that replays, and an app that starts."""

from dataclasses import replace

import pytest

from tests.classroom.worked import class_of
from tests.presenters.screens import class_without_a_server
from tests.presenters.visitor import IN_A_TERMINAL
from tests.rooms.inside import match_of
from tests.support import EN, run
from tests.sweeps import sampled
from tests.terminal.driving import in_event_loop, learner
from tutor.folders import documents_folder
from tutor.games import game_ids
from tutor.presenters import routes
from tutor.presenters.table.table import TablePresenter
from tutor.presenters.teacher.tables.making import MakeTablesPresenter
from tutor.presenters.tour import stops
from tutor.tables.table_file import load_table
from tutor.terminal.screens.lists import HomeScreen, ListScreen


@pytest.mark.parametrize("game_id", sampled(game_ids(), 0))
@pytest.mark.parametrize("where", ["game", "scenario", "referee"])
@in_event_loop
async def test_the_game_is_saved(game_id, where, monkeypatch):
    monkeypatch.setattr(TablePresenter, "_show_clues", lambda _: 1 / 0)
    app = moves = None

    async def crash():
        nonlocal app, moves
        async with learner() as ann:
            app, screen = ann.app, await ann.open(dict(stops(game_id))[where])
            await ann.press(*["enter"] * (1 if where == "referee" else 8))
            held = getattr(screen, {"game": "room", "scenario": "play", "referee": "recording"}[where])
            moves = (match_of(held) if where == "game" else held.match).moves
            await ann.press("f5")

    with pytest.raises(ZeroDivisionError):
        await crash()
    (file,) = documents_folder().glob("*.toml")
    assert [EN(words) for words in app.rescued] == [f"Saved as {file}"]
    assert list(load_table(file).moves) == moves
    assert run("explain", file)[0] == 0
    async with learner() as again:
        assert isinstance(again.app.screen, HomeScreen)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "fails", [(MakeTablesPresenter, name) for name in ("__init__", "body", "poll")] + [(ListScreen, "draw")]
)
@in_event_loop
async def test_a_running_class_outlasts_it(fails, monkeypatch):
    async with learner(surroundings=replace(IN_A_TERMINAL, start_class=class_without_a_server)) as teacher:
        await teacher.do(teacher.session.nav.open, routes.Class(class_of("1").folder.name))
        live = teacher.top
        await teacher.click("Start the class")
        await teacher.click("This computer only")
        monkeypatch.setattr(*fails, lambda *_, **__: 1 / 0)
        await teacher.click("Make tables")
        teacher.app._poll()
        await teacher.press()
        assert "The class goes on" in teacher.sees
        await teacher.press("escape")
        assert (teacher.top, "123456" in teacher.sees) == (live, True)
    (file,) = documents_folder().glob("error*.txt")
    assert "ZeroDivisionError" in file.read_text("utf-8")
