"""The switches of a game, as one table plays them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tutor.engine.game import AnyGame
from tutor.i18n import Sentences, Words, msg
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.box.asking import round_name
from tutor.presenters.dialogs import confirm
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.lists import Group, Item, ListPage, Setting
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session
from tutor.wording.hosting import HostNarrator
from tutor.wording.rulebook import rulebook

TITLE = msg("House rules")
Keep = Callable[[dict[str, str]], object]


class HouseRulesPresenter(Presenter, Aside):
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
            Setting(rules[switch].title, rules[switch].readings[self._value(switch)], partial(self._turn, switch))
            for switch in self._game.switches
        ]
        advice = msg("The write-up leaves these open. If you are not sure, leave them as they are.")
        return ListPage([Group([*settings, Item(msg("Done"), self.back, is_main=True)])], advice)

    def _turn(self, switch: str, steps: int) -> None:
        values = self._game.switches[switch]
        self._rulings[switch] = values[(values.index(self._value(switch)) + steps) % len(values)]
        self._keep(dict(self._rulings))


class RunningRulesPresenter(HouseRulesPresenter):
    """Those of a game that is under way."""

    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session, kept.hosted.game, kept.hosted.rulings, self._change)
        self._kept = kept

    def catch_up(self) -> bool:
        if has_moved := self._kept.catch_up():
            self._rulings = dict(self._kept.hosted.rulings)
        return has_moved

    def body(self) -> ListPage:
        page, entries = super().body(), self._kept.hosted.entries
        played_by = {tuple(self._in_full(each)) for each in (entries.rulings, *(rules for _, rules in entries.rules))}
        back_date = Item(msg("Use these for what we have played, too"), self._offer_back_dating)
        *settings, done = page.groups[0].rows
        advice = msg(
            "A change counts from now on. What you have played stays as it is, unless you ask at the foot of this list."
        )
        return ListPage([Group([*settings, *[back_date] * (len(played_by) > 1), done])], advice)

    def _in_full(self, rulings: Mapping[str, str]) -> list[str]:
        return list(self._game.with_defaults(rulings).values())

    def _change(self, rulings: Mapping[str, str]) -> None:
        self._kept.hosted.change_rules(rulings)
        self._kept.save()

    def _offer_back_dating(self) -> None:
        hosted = self._kept.hosted
        trial = HostedGame(self._game, hosted.with_rules_from_the_start())
        confirm(self.session, TITLE, _differences(hosted, trial), msg("Work it all out again"), self._back_date)

    def _back_date(self) -> None:
        if not self.catch_up():
            self._kept.hosted.revise(self._kept.hosted.with_rules_from_the_start())
            self._kept.save()


def _differences(hosted: HostedGame, trial: HostedGame) -> Words:
    if trial.is_going_over:
        narrator = HostNarrator(trial.game.id, trial.names)
        return msg(
            "Under these rules the game goes another way, so totals may change. You will be asked again from here: "
            '{round}, "{question}"',
            round=round_name(narrator, trial.prompt.round),
            question=narrator.said(trial.prompt.title),
        )
    before, after = ({game.names[each.seat]: each.figure for each in game.prompt.standings} for game in (hosted, trial))
    changed: list[Words] = [
        msg("{name} goes from {before} to {after}.", name=name, before=before[name], after=figure)
        for name, figure in after.items()
        if before.get(name, figure) != figure
    ]
    changed = changed or [msg("Nobody's total changes.")]
    if trial.is_over != hosted.is_over:
        changed.append(msg("The game is then over.") if trial.is_over else msg("The game then goes on."))
    return Sentences([msg("The game would be worked out again from the start, by these house rules."), *changed])


def house_rules_item(game: AnyGame, rulings: Mapping[str, str], change: Action) -> Item:
    rules = rulebook(game.id)
    own = [rules[switch].readings[value] for switch, value in rulings.items() if value != game.switches[switch][0]]
    note = Sentences(own) if own else msg("The usual ones.")
    return Item(TITLE, change, note)
