"""Setting up a whole game, alone or with friends at one screen."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from tutor.games import load_game
from tutor.i18n import Words, msg, msg_in
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.play.rivals import LEVELS, next_level
from tutor.learning.progress.places import fields_of
from tutor.learning.progress.wins import rivals_met, wins_of
from tutor.learning.rooms.new_room import line_up, new_room
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters import routes
from tutor.presenters.box.players import ask_for_names, players_item, typed_names, wrong_with
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages.lists import Group, Item, ListPage, Row, Setting
from tutor.presenters.pages.tiles import Action
from tutor.presenters.practice.game import start_game
from tutor.presenters.practice.last_table import OWN_TABLE
from tutor.presenters.practice.rivals import rivals_group
from tutor.presenters.session import Session, opens
from tutor.presenters.table.pace import PACES, pace_of
from tutor.wording.glossary import glossary
from tutor.wording.rulebook import rulebook

FEWEST_FRIENDS = 2


@opens(routes.NewGame)
class NewGamePresenter(GameMenuPresenter):
    TITLE = msg("Set up a game")
    STORED = OWN_TABLE

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session, game_id)
        self.game, self._stored = load_game(game_id), f"{self.STORED} {game_id}"
        last_time = fields_of(session.progress.setting(self._stored) or "")
        self._chosen: dict[str, Any] = {"players": USUAL_PLAYERS, **last_time, "pace": pace_of(session.progress)}
        self._beaten = wins_of(session.progress, game_id).rivals

    def _values(self, key: str) -> Sequence[Any]:
        if key == "level":
            return [None, *LEVELS]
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

    def _who(self) -> list[Row]:
        role = self._value("role")
        cast_as = glossary(self.game.id).name(role) if role else msg("as dealt")
        players = self._setting("players", msg("Players"), self._value("players"))
        return [players, *[self._setting("role", msg("Your role"), cast_as)] * bool(self.game.roles)]

    def _level(self) -> Setting:
        level = self._value("level")
        name = LEVELS[level].name if level else msg("harder as you win")
        return self._setting("level", msg_in("of rivals", "Level"), name)

    @property
    def seating(self) -> Seating:
        return self._line_up(self._value("players"))

    def _line_up(self, seats: int, names: tuple[str, ...] = ()) -> Seating:
        return line_up(self.game.id, self._value("level") or next_level(self._beaten), seats, self._beaten, names)

    def room(self) -> Room:
        return new_room(self.game, self.seating, self._rulings(), self._value("role"))

    def body(self) -> ListPage:
        rules, met = rulebook(self.game.id), rivals_met(self.session.progress, self.game.id)
        own: list[Row] = [
            Item(msg("Start the game"), self._start, is_main=True),
            *self._who(),
            *[self._level()] * any(self.seating.bots),
            self._setting("pace", msg("Pace"), PACES[self._value("pace")].name),
        ]
        switches = [
            self._setting(switch, rules[switch].title, rules[switch].readings[self._value(switch)])
            for switch in self.game.switches
        ]
        groups = [
            Group(own),
            rivals_group(self.game.id, self.seating, met, lambda _: self._start()),
            Group(switches, msg("House rules, which you can leave as they are")),
        ]
        return ListPage([group for group in groups if group.rows], msg("Change any setting, then start."))

    def _turn(self, key: str, steps: int) -> None:
        values = self._values(key)
        self._chosen[key] = values[(values.index(self._value(key)) + steps) % len(values)]

    def _start(self) -> None:
        self.session.progress.remember(self._stored, json.dumps(self._chosen))
        self.session.progress.remember("pace", self._value("pace"))
        start_game(self.session, self.room(), is_new=True, in_place=True)


def play_now(session: Session, game_id: str) -> None:
    """A new game, set up as the last one was."""
    start_game(session, NewGamePresenter(session, game_id).room(), is_new=True)


@opens(routes.NewSharedGame)
class NewSharedGamePresenter(NewGamePresenter):
    TITLE = msg("Pass one screen around")
    STORED = "friends' table"

    @property
    def _names(self) -> list[str]:
        """The same friends come to either game."""
        names = typed_names(self.session.progress.setting("friends") or "")
        return [] if wrong_with(names, self._people()) else names

    def _people(self) -> range:
        return range(FEWEST_FRIENDS, self.game.players.stop)

    def _values(self, key: str) -> Sequence[Any]:
        people = len(self._names) or FEWEST_FRIENDS
        return [n - people for n in self.game.players if n >= people] if key == "bots" else super()._values(key)

    def _who(self) -> list[Row]:
        change = partial(self._ask, lambda: None)
        if not self._names:
            return [Item(msg("Who is playing?"), change)]
        return [players_item(self._names, change), self._setting("bots", msg("Bots"), self._value("bots"))]

    def _ask(self, then: Action) -> None:
        def take(names: list[str]) -> None:
            self.session.progress.remember("friends", ", ".join(names))
            then()

        ask_for_names(self.session, self._names, self._people(), take, advice=msg("Bots fill any empty seats."))

    def _start(self) -> None:
        if self._names:
            super()._start()
        else:
            self._ask(self._start)

    @property
    def seating(self) -> Seating:
        names = tuple(self._names)
        return self._line_up(len(names) + self._value("bots"), names) if names else Seating()
