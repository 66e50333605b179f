"""Setting up a whole game."""

import json
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from tutor.engine.moves import SEATS
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.learning.play.whole_game import USUAL_PLAYERS, WholeGame, new_table
from tutor.ui.screens.game import PACES, GameScreen, pace_of
from tutor.ui.screens.listing import ListScreen
from tutor.ui.widgets.menu import Entry, Menu
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


class NewGameScreen(ListScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
    ]

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id, self.game = game_id, load_game(game_id)
        self._stored = f"table {game_id}"
        self._chosen: dict[str, Any] = {
            "players": USUAL_PLAYERS,
            **json.loads(self.tutor.progress.setting(self._stored) or "{}"),
        }
        self._chosen["pace"] = pace_of(self.tutor.progress)

    def trail(self) -> Sequence[Words]:
        return [glossary(self.game.id).game(), msg("Play a whole game")]

    def advice(self) -> Words:
        return msg("Change a setting with ← → or Enter, then start.")

    def _values(self, key: str) -> Sequence[Any]:
        if key == "people":
            return range(1, self._value("players") + 1)
        if key == "role":
            return [None, *self.game.playable_roles(self._value("players"), self._rulings())]
        return {"players": self.game.players, "pace": list(PACES), **self.game.switches}[key]

    def _value(self, key: str) -> Any:
        values = self._values(key)
        return self._chosen[key] if key in self._chosen and self._chosen[key] in values else values[0]

    def _rulings(self) -> dict[str, str]:
        return {
            switch: value
            for switch, values in self.game.switches.items()
            if (value := self._value(switch)) != values[0]
        }

    def _settings(self) -> dict[str, tuple[Words, Words]]:
        role, rules = self._value("role"), rulebook(self.game.id)
        return {
            "players": (msg("Players"), self._value("players")),
            "people": (msg("People at this keyboard"), self._value("people")),
            "role": (msg("Your role"), glossary(self.game.id).name(role) if role else msg("as dealt")),
            "pace": (msg("Pace"), PACES[self._value("pace")].name),
            **{
                switch: (rules[switch].title, rules[switch].readings[self._value(switch)])
                for switch in self.game.switches
            },
        }

    def entries(self) -> list[Entry]:
        settings = [
            self.entry(msg("{setting}: ◀ {value} ▶", setting=name, value=value), partial(self._change, key, 1))
            for key, (name, value) in self._settings().items()
        ]
        own, heading = len(settings) - len(self.game.switches), msg("House rules, which you can leave as they are")
        return [self.entry(msg("Start the game"), self._start), *settings[:own], self.heading(heading), *settings[own:]]

    def action_turn(self, step: int) -> None:
        menu = self.query_one(Menu)
        if row := menu.stops.index(menu.cursor or 0):
            self._change(list(self._settings())[row - 1], step)

    def _change(self, key: str, step: int) -> None:
        values = self._values(key)
        self._chosen[key] = values[(values.index(self._value(key)) + step) % len(values)]
        self.draw()

    def _start(self) -> None:
        self.tutor.progress.remember(self._stored, json.dumps(self._chosen))
        self.tutor.progress.remember("pace", self._value("pace"))
        table = new_table(
            self.game, self._value("players"), time.time_ns() % 10**9, self._rulings(), self._value("role")
        )
        self.app.switch_screen(GameScreen(WholeGame(table, SEATS[: self._value("people")]), from_start=True))
