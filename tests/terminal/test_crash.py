"""An unexpected error leaves a file that replays, and an app that starts."""

import pytest
from tutor.terminal.screens.home import HomeScreen
from tutor.terminal.tour import stops

from tests.support import EN, run
from tests.terminal.driving import in_event_loop, learner
from tutor.folders import documents_folder
from tutor.games import game_ids
from tutor.tables.table_file import load_table
from tutor.terminal.screens.table import TableScreen


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize("where", ["game", "scenario", "referee"])
@in_event_loop
async def test_the_game_is_saved(game_id, where, monkeypatch):
    monkeypatch.setattr(TableScreen, "action_know", lambda _: 1 / 0)
    app = moves = None

    async def crash():
        nonlocal app, moves
        async with learner() as ann:
            app, screen = ann.app, dict(stops(game_id))[where]()
            app.push_screen(screen)
            await ann.press(*["enter"] * (1 if where == "referee" else 8))
            moves = getattr(screen, {"game": "game", "scenario": "play", "referee": "recording"}[where]).match.moves
            await ann.press("f5")

    with pytest.raises(ZeroDivisionError):
        await crash()
    (file,) = documents_folder().glob("*.toml")
    assert [EN(words) for words in app.rescued] == [f"Saved as {file}"]
    assert list(load_table(file).moves) == moves
    assert run("explain", file)[0] == 0
    async with learner() as again:
        assert isinstance(again.app.screen, HomeScreen)
