"""Before a game with the box: its players and house rules."""

import time
from collections.abc import Sequence
from functools import partial

from tutor.engine.position import Position
from tutor.games import load_game
from tutor.i18n import Listing, Sentences, msg
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.progress import kept_box
from tutor.learning.progress.kept_box import KeptBox
from tutor.learning.search.answers import TableContext
from tutor.presenters.box.host import TITLE, HostPresenter
from tutor.presenters.box.house_rules import house_rules_item
from tutor.presenters.box.players import ask_for_names, players_item, wrong_with
from tutor.presenters.dialogs import confirm
from tutor.presenters.one_game import GameMenuPresenter
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Session
from tutor.wording.glossary import glossary


class LobbyPresenter(GameMenuPresenter):
    ROUTE, TITLE = "box", TITLE

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session, game_id)
        self.game = load_game(game_id)

    @property
    def _names(self) -> list[str]:
        return kept_box.remembered_players(self.session.progress)

    @property
    def table_context(self) -> TableContext:
        rulings = kept_box.remembered_rulings(self.session.progress, self.game)
        return TableContext(rulings, len(self._names) if len(self._names) in self.game.players else None)

    def _unfinished(self) -> KeptBox | None:
        kept = KeptBox.load(self.session.progress, self.game)
        return kept if kept and kept.hosted.path and not kept.hosted.is_over else None

    def body(self) -> ListPage:
        progress, kept, names = self.session.progress, KeptBox.load(self.session.progress, self.game), self._names
        is_begun = bool(kept and kept.hosted.path and not kept.hosted.is_over)
        items = [
            Item(
                msg("Start a new game"),
                self._start,
                picture=f"{self.game_id}/setup",
                is_main=not is_begun,
            )
        ]
        if kept and kept.hosted.path:
            label = msg("Go on with your game") if is_begun else msg("See how the last game ended")
            items.insert(not is_begun, Item(label, self._resume, Listing(kept.hosted.position.names), is_main=is_begun))
        if names:
            items.append(players_item(names, self._change_players))
        rulings = kept_box.remembered_rulings(progress, self.game)
        keep = partial(kept_box.remember_rulings, progress, self.game)
        items.append(house_rules_item(self.session, self.game, rulings, keep))
        advice = msg("Get the box out, and lay this device where everyone can see it. Nobody needs to know the rules.")
        name, players = glossary(self.game_id).game(), self.game.players
        size = msg("{game} is for {fewest} to {most} players.", game=name, fewest=players[0], most=players[-1])
        return ListPage([Group(items)], Sentences([size, advice]))

    def _resume(self) -> None:
        self.session.visit("host", self.game_id)

    def _change_players(self) -> None:
        remember = partial(kept_box.remember_players, self.session.progress)
        ask_for_names(self.session, self._names, self.game.players, remember)

    def _start(self) -> None:
        if wrong_with(self._names, self.game.players):
            ask_for_names(self.session, self._names, self.game.players, self._start_with)
        else:
            self._start_with(self._names)

    def _start_with(self, names: Sequence[str]) -> None:
        kept_box.remember_players(self.session.progress, names)
        if self._unfinished():
            question = msg("Your last game with the box is not over. A new one will replace it.")
            confirm(self.session, self.TITLE, question, msg("Start a new game"), partial(self._begin, names))
        else:
            self._begin(names)

    def _begin(self, names: Sequence[str]) -> None:
        progress = self.session.progress
        position = Position.new_game(names, time.time_ns() % 10**9, kept_box.remembered_rulings(progress, self.game))
        self.session.push(HostPresenter(self.session, KeptBox.start(progress, HostedGame(self.game, position))))

    def open_with(self, names: Sequence[str]) -> None:
        """Go on with the game under way, unless these are other players."""
        kept = self._unfinished()
        if kept and tuple(names) in ((), kept.hosted.position.names):
            self._resume()
        elif names:
            self._start_with(names)
