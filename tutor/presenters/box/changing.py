"""Changing the players, a total or the house rules of a game that is under way."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.engine.jobs.changes import Person
from tutor.engine.jobs.hosting import Standing
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.box.house_rules import RunningRulesPresenter, house_rules_item
from tutor.presenters.box.players import ask_for_names, players_item
from tutor.presenters.dialogs import FormPresenter, ask, choose_from, tell
from tutor.presenters.pages.lists import Item
from tutor.presenters.session import Session

HIGHEST_TOTAL = 99
SET_TOTAL = msg("Set a total")


def table_items(session: Session, kept: KeptBox) -> list[Item]:
    hosted, table = kept.hosted, _Table(session, kept)
    can_set = bool(hosted.prompt.standings) and (hosted.changes.totals.is_open or not hosted.is_over)
    items = [
        players_item(hosted.players, table.ask_for_players),
        *[Item(SET_TOTAL, table.ask_whose_total)] * can_set,
        house_rules_item(hosted.game, hosted.rulings, lambda: session.nav.show(RunningRulesPresenter(session, kept))),
    ]
    if hosted.is_going_over:
        # The page is in the past, where a change would reach all that was played after it.
        wait = msg("First finish going over the earlier answer, or undo the correction.")
        return [item._replace(action=partial(tell, session, item.label, wait)) for item in items]
    return items


class _Table:
    def __init__(self, session: Session, kept: KeptBox) -> None:
        self._session, self._kept = session, kept
        self._known = kept.hosted.entries.names

    def _is_current(self) -> bool:
        """Another window may have gone on with the game. If it has changed who is who, the table must look again."""
        self._kept.catch_up()
        if not (is_current := self._kept.hosted.entries.names == self._known and not self._kept.hosted.is_going_over):
            tell(self._session, msg("The table"), msg("Another window has changed this game. Please try again."))
        return is_current

    def ask_for_players(self) -> None:
        hosted = self._kept.hosted
        advice = msg("Add, delete or move names. Everyone keeps their own total, even if they leave and come back.")
        allowed, has_begun = hosted.game.players, bool(hosted.prompt.round)
        ask_for_names(self._session, hosted.players, allowed, self._recognize, advice=advice, may_be_fewer=has_begun)

    def _recognize(self, typed: Sequence[str]) -> None:
        everyone = [*enumerate(self._known), *zip(self._kept.hosted.seating, self._kept.hosted.players, strict=True)]
        # Someone at the table may have taken the name of someone who left, and then it is theirs.
        people = {fold(name): person for person, name in everyone}
        self._seat(typed, {name: people[fold(name)] for name in typed if fold(name) in people})

    def _seat(self, typed: Sequence[str], people: Mapping[str, Person | None]) -> None:
        hosted, session = self._kept.hosted, self._session
        gone = [person for person in hosted.seating if person not in people.values()]
        out = {hosted.changes.seating[each.seat] for each in hosted.prompt.standings if each.is_out}
        if gone and (name := next((name for name in typed if name not in people), None)):
            labels: dict[Person | None, Words] = {None: msg("A new player")}
            labels |= {person: msg("{name}, under a new name", name=self._known[person]) for person in gone}
            answers = [(label, partial(self._seat, typed, {**people, name: who})) for who, label in labels.items()]
            ask(session, msg("Who is playing?"), msg("Who is {name}?", name=name), answers)
        elif all(people.get(name) in out for name in typed):
            tell(session, msg("Who is playing?"), msg("All of those players are out, so nobody could play on."))
        elif self._is_current():
            self._kept.hosted.seat([(people.get(name), name) for name in typed])
            self._kept.save()

    def ask_whose_total(self) -> None:
        hosted = self._kept.hosted
        items = [
            Item(
                hosted.names[each.seat],
                partial(self._ask_total, hosted.changes.seating[each.seat], each),
                status=str(each.figure),
            )
            for each in hosted.prompt.standings
        ]
        choose_from(self._session, SET_TOTAL, msg("Whose total is wrong?"), items)

    def _ask_total(self, person: Person, standing: Standing) -> None:
        most = standing.most if standing.is_capped else HIGHEST_TOTAL

        def save(typed: Mapping[str, str]) -> Words | None:
            if not typed["total"].isdecimal() or int(typed["total"]) > most:
                return msg("Type a number from 0 to {most}.", most=most)
            self._session.nav.pop()
            if self._is_current():
                self._kept.hosted.set_total(person, int(typed["total"]))
                self._kept.save()
            return None

        label = msg("{name} has {total} now. What should it be?", name=self._known[person], total=standing.figure)
        self._session.nav.show(FormPresenter(self._session, SET_TOTAL, {"total": label}, save))
