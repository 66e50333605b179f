"""Everything that the table has entered, the latest first, so that any of it can be changed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from tutor.engine.records import phrase
from tutor.i18n import Words, msg
from tutor.learning.progress import kept_box
from tutor.learning.progress.kept_box import KeptBox
from tutor.presenters.box.house_rules import house_rules_item
from tutor.presenters.box.players import ask_for_names, players_item
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.wording.hosting import HostNarrator


def round_name(narrator: HostNarrator, number: int) -> Words:
    return narrator.phrase(phrase("host-round", number=number)) if number else msg("Setting up")


class CorrectionsPresenter(Presenter):
    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session)
        self._kept, self.game_id = kept, kept.hosted.game.id

    def trail(self) -> Sequence[Words]:
        return [msg("Correct an entry")]

    def catch_up(self) -> bool:
        return self._kept.catch_up()

    def body(self) -> ListPage:
        hosted = self._kept.hosted
        narrator, groups = HostNarrator(hosted.game.id, hosted.position.names), []
        entries = [each for each in hosted.path[::-1] if each.prompt.is_entry]
        for number, answered in groupby(entries, key=lambda each: each.prompt.round):
            items = [
                Item(
                    narrator.said(prompt.title),
                    partial(self._ask_again, prompt.key),
                    narrator.fact(choice.label),
                    picture=f"{self.game_id}/{choice.picture}",
                )
                for prompt, choice in answered
            ]
            groups.append(Group(items, round_name(narrator, number)))
        position = hosted.position
        rules = house_rules_item(self.session, hosted.game, position.rulings, lambda own: self._reseat(rulings=own))
        groups.append(Group([players_item(position.names, self._rename), rules], msg("The table")))
        return ListPage(groups, msg("Pick the answer that was wrong. All that came after it is worked out again."))

    def _ask_again(self, key: str) -> None:
        self._kept.hosted.ask_again(key)
        self._kept.save()
        self.back()

    def _rename(self) -> None:
        names = self._kept.hosted.position.names
        as_many = range(len(names), len(names) + 1)
        ask_for_names(self.session, names, as_many, lambda typed: self._reseat(names=tuple(typed)))

    def _reseat(self, **changes: Any) -> None:
        hosted, progress = self._kept.hosted, self.session.progress
        hosted.reseat(replace(hosted.position, **changes))
        self._kept.save()
        kept_box.remember_players(progress, hosted.position.names)
        kept_box.remember_rulings(progress, hosted.game, hosted.position.rulings)
