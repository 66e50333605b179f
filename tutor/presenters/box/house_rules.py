"""The switches of a game, as one table plays them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tutor.engine.game import AnyGame
from tutor.i18n import Sentences, Words, msg
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.wording.rulebook import rulebook

TITLE = msg("House rules")
Keep = Callable[[dict[str, str]], object]


class HouseRulesPresenter(Presenter):
    def __init__(self, session: Session, game: AnyGame, rulings: Mapping[str, str], keep: Keep) -> None:
        super().__init__(session)
        self.game_id, self._game, self._rulings, self._keep = game.id, game, dict(rulings), keep

    def trail(self) -> Sequence[Words]:
        return [TITLE]

    def _value(self, switch: str) -> str:
        return self._rulings.get(switch, self._game.switches[switch][0])

    def body(self) -> ListPage:
        rules = rulebook(self._game.id)
        settings = [
            Item(
                rules[switch].title,
                partial(self._turn, switch, 1),
                value=rules[switch].readings[self._value(switch)],
                turn=partial(self._turn, switch),
            )
            for switch in self._game.switches
        ]
        advice = msg("The printed rules leave these open. If you are not sure, leave them as they are.")
        return ListPage([Group([*settings, Item(msg("Done"), self.back, is_main=True)])], advice)

    def _turn(self, switch: str, steps: int) -> None:
        values = self._game.switches[switch]
        self._rulings[switch] = values[(values.index(self._value(switch)) + steps) % len(values)]
        self._keep(dict(self._rulings))


def house_rules_item(session: Session, game: AnyGame, rulings: Mapping[str, str], keep: Keep) -> Item:
    rules = rulebook(game.id)
    own = [rules[switch].readings[value] for switch, value in rulings.items() if value != game.switches[switch][0]]
    note = Sentences(own) if own else msg("The usual ones.")
    return Item(TITLE, lambda: session.push(HouseRulesPresenter(session, game, rulings, keep)), note)
