"""Before a game with the box: its players and house rules."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.games import load_game
from tutor.i18n import Listing, Sentences, Words, msg
from tutor.learning.progress.kept import box as kept_box
from tutor.learning.progress.kept.box import KeptBox
from tutor.learning.search.answers import TableContext
from tutor.presenters import routes
from tutor.presenters.box.changing import table_items
from tutor.presenters.box.host import TITLE
from tutor.presenters.box.house_rules import HouseRulesPresenter, house_rules_item
from tutor.presenters.box.players import ask_for_names, players_item, wrong_with
from tutor.presenters.dialogs import ask
from tutor.presenters.one_game import GameMenuPresenter, teach_items
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Session, opens
from tutor.wording.glossary import glossary


@opens(routes.Box)
class LobbyPresenter(GameMenuPresenter):
    TITLE = TITLE

    def __init__(self, session: Session, game_id: str) -> None:
        super().__init__(session, game_id)
        self.game = load_game(game_id)
        self._place = kept_box.place_of(session.progress, self.game)

    def _table(self) -> tuple[Sequence[str], Mapping[str, str]]:
        """The players and house rules of the game under way, or else those that were last given."""
        if kept := self._unfinished():
            return kept.hosted.players, kept.hosted.rulings
        progress = self.session.progress
        return kept_box.remembered_players(progress), kept_box.remembered_rulings(progress, self.game)

    @property
    def table_context(self) -> TableContext:
        names, rulings = self._table()
        return TableContext(rulings, len(names) if len(names) in self.game.players else None)

    def _unfinished(self) -> KeptBox | None:
        kept = KeptBox.load(self.session.progress, self.game)
        return kept if kept and kept.hosted.can_undo and not kept.hosted.is_over else None

    def body(self) -> ListPage:
        kept = KeptBox.load(self.session.progress, self.game)
        is_begun = bool(kept and kept.hosted.can_undo and not kept.hosted.is_over)
        items = [
            Item(
                msg("Start a new game"),
                self._start,
                picture=f"{self.game_id}/setup",
                is_main=not is_begun,
            )
        ]
        if kept and kept.hosted.can_undo:
            label = msg("Go on with your game") if is_begun else msg("See how the last game ended")
            items.insert(not is_begun, Item(label, self._resume, Listing(kept.hosted.names), is_main=is_begun))
        items += table_items(self.session, kept) if kept and is_begun else self._next_table_items()
        advice = msg("Get the box out, and lay this device where everyone can see it. Nobody needs to know the rules.")
        name, players = glossary(self.game_id).game(), self.game.players
        size = msg("{game} is for {fewest} to {most} players.", game=name, fewest=players[0], most=players[-1])
        return ListPage([Group(items), Group(teach_items(self.session, self.game_id))], Sentences([size, advice]))

    def _resume(self) -> None:
        self.session.nav.open(routes.Host(self.game_id))

    def catch_up(self) -> bool:
        return self._place.catch_up()

    def arrive(self) -> None:
        self._place.catch_up()

    def _next_table_items(self) -> list[Item]:
        session, game, (names, rulings) = self.session, self.game, self._table()
        remember = partial(kept_box.remember_players, session.progress)
        keep = partial(kept_box.remember_rulings, session.progress, game)
        return [
            *[players_item(names, partial(ask_for_names, session, names, game.players, remember))] * bool(names),
            house_rules_item(
                game, rulings, lambda: session.nav.show(HouseRulesPresenter(session, game, rulings, keep))
            ),
        ]

    def _start(self) -> None:
        names, _ = self._table()
        with_others = partial(ask_for_names, self.session, names, self.game.players, self._begin)
        if wrong_with(names, self.game.players):
            with_others()
        else:
            self._start_with(names, (msg("Start with other players"), with_others))

    def _start_with(self, names: Sequence[str], *more: tuple[Words, Action]) -> None:
        if self._unfinished():
            question = msg("Your last game with the box is not over. A new one will replace it.")
            start = msg("Start a new game"), partial(self._begin, names)
            ask(self.session, self.TITLE, question, [(msg("Cancel"), None), start, *more])
        else:
            self._begin(names)

    def _begin(self, names: Sequence[str]) -> None:
        _, rulings = self._table()
        KeptBox.begin(self.session.progress, self.game, names, rulings)
        self._resume()

    def open_with(self, names: Sequence[str]) -> None:
        """Go on with the game under way, unless these are other players."""
        kept = self._unfinished()
        if kept and tuple(names) in ((), kept.hosted.players):
            self._resume()
        elif names:
            self._start_with(names)
