"""Setting up a whole game."""

import json
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.engine.moves import SEATS
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.learning.play.new_table import USUAL_PLAYERS, new_table
from tutor.learning.progress.places import fields_of
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters import routes
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Row, Setting
from tutor.presenters.practice.game import start_game
from tutor.presenters.practice.pace import PACES, pace_of
from tutor.presenters.session import Session, opens
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook


@opens(routes.NewGame)
class NewGamePresenter(GameMenuPresenter):
    TITLE = msg("Play a whole game")

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session, game_id)
        self.game, self._stored = load_game(game_id), f"table {game_id}"
        last_time = fields_of(session.progress.setting(self._stored) or "")
        self._chosen: dict[str, Any] = {"players": USUAL_PLAYERS, **last_time, "pace": pace_of(session.progress)}

    def _values(self, key: str) -> Sequence[Any]:
        if key == "people":
            return range(1, self._value("players") + 1)
        if key == "role":
            return [None, *self.game.playable_roles(self._value("players"), self._rulings())]
        return {"players": self.game.players, "pace": list(PACES), **self.game.switches}[key]

    def _value(self, key: str) -> Any:
        values = self._values(key)
        return next((value for value in values if value == self._chosen.get(key)), values[0])

    def _rulings(self) -> dict[str, str]:
        chosen = {switch: self._value(switch) for switch in self.game.switches}
        return {switch: value for switch, value in chosen.items() if value != self.game.switches[switch][0]}

    def _setting(self, key: str, label: Words, value: Words) -> Setting:
        return Setting(label, value, partial(self._turn, key))

    def body(self) -> ListPage:
        role, rules = self._value("role"), rulebook(self.game.id)
        casting = self._setting(
            "role", msg("Your role"), glossary(self.game.id).name(role) if role else msg("as dealt")
        )
        own: list[Row] = [
            Item(msg("Start the game"), self._start, is_main=True),
            self._setting("players", msg("Players"), self._value("players")),
            self._setting("people", msg("People sharing this screen"), self._value("people")),
            *[casting] * bool(self.game.roles),
            self._setting("pace", msg("Pace"), PACES[self._value("pace")].name),
        ]
        switches = [
            self._setting(switch, rules[switch].title, rules[switch].readings[self._value(switch)])
            for switch in self.game.switches
        ]
        groups = [Group(own), Group(switches, msg("House rules, which you can leave as they are"))]
        return ListPage(groups if switches else groups[:1], msg("Change any setting, then start."))

    def _turn(self, key: str, steps: int) -> None:
        values = self._values(key)
        self._chosen[key] = values[(values.index(self._value(key)) + steps) % len(values)]

    def _start(self) -> None:
        self.session.progress.remember(self._stored, json.dumps(self._chosen))
        self.session.progress.remember("pace", self._value("pace"))
        seed = time.time_ns() % 10**9
        table = new_table(self.game, self._value("players"), seed, self._rulings(), self._value("role"))
        start_game(self.session, Room(table, Seating(SEATS[: self._value("people")])), from_menu=True)
