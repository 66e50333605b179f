"""An unexpected error leaves a file that replays, and an app that starts."""

import pytest

from tests.rooms.inside import match_of
from tests.support import EN, run
from tests.sweeps import sampled
from tests.terminal.driving import in_event_loop, learner
from tutor.folders import documents_folder
from tutor.games import game_ids
from tutor.presenters.table.table import TablePresenter
from tutor.presenters.tour import stops
from tutor.tables.table_file import load_table
from tutor.terminal.screens.lists import HomeScreen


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
