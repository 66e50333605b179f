"""Everything that the table has entered, the latest first, so that any of it can be changed."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from tutor.i18n import Words, msg
from tutor.learning.play.hosted_game import Answered
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.box.asking import PromptPresenter, round_name
from tutor.presenters.box.changing import table_items
from tutor.presenters.navigation import Aside
from tutor.presenters.pages.host import HostPage
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.tiles import Tile, Tone
from tutor.presenters.session import Presenter, Session
from tutor.wording.hosting import HostNarrator

TITLE = msg("Correct an entry")


class CorrectionsPresenter(Presenter, Aside):
    def __init__(self, session: Session, kept: KeptBox) -> None:
        super().__init__(session)
        self._kept, self.game_id = kept, kept.hosted.game.id

    def trail(self) -> Sequence[Words]:
        return [TITLE]

    def catch_up(self) -> bool:
        return self._kept.catch_up()

    def body(self) -> ListPage:
        hosted = self._kept.hosted
        narrator, entries = HostNarrator(hosted.game.id), [each for each in hosted.path[::-1] if each.prompt.is_entry]
        rounds = [
            Group(list(map(self._item, answered)), round_name(narrator, number))
            for number, answered in groupby(entries, key=lambda each: each.prompt.round)
        ]
        advice = msg("Pick the answer that was wrong. All that came after it is worked out again.")
        return ListPage([Group(table_items(self.session, self._kept), msg("The table")), *rounds], advice)

    def _item(self, answered: Answered) -> Item:
        hosted = self._kept.hosted
        narrator = HostNarrator(hosted.game.id, hosted.names_of(answered.seating))
        return Item(
            narrator.said(answered.prompt.title),
            partial(self._ask_again, answered),
            narrator.fact(answered.choice.label),
            picture=f"{self.game_id}/{answered.choice.picture}",
        )

    def _ask_again(self, answered: Answered) -> None:
        self.session.nav.show(AskAgainPresenter(self.session, self._kept, answered))


class AskAgainPresenter(PromptPresenter, Aside):
    """An earlier page with its answer. The game is untouched until another is picked."""

    def __init__(self, session: Session, kept: KeptBox, answered: Answered) -> None:
        super().__init__(session, kept)
        self._answered, self._seated = answered, kept.hosted.names_of(answered.seating)

    @property
    def _names(self) -> Sequence[str]:
        return self._seated

    def trail(self) -> Sequence[Words]:
        return [TITLE, round_name(self._narrator, self._answered.prompt.round)]

    def catch_up(self) -> bool:
        if has_moved := super().catch_up():
            self.back()
        return has_moved

    def body(self) -> HostPage:
        prompt, given, _ = self._answered
        tiles = [
            self._tile(each)._replace(is_pointed=each == given, tone=Tone.QUIET, repeats=False)
            for each in prompt.choices
        ]
        old = self._narrator.fact(given.label)
        notice = msg('You answered "{answer}". Nothing changes unless you pick another.', answer=old)
        return self._page(prompt, [*tiles, Tile(msg("Cancel"), self.back, tone=Tone.QUIET)], notice)

    def _answer(self, value: str) -> None:
        self._kept.hosted.correct(self._answered.prompt.key, value)
        self._kept.save()
        self.session.nav.pop()
        self.session.nav.pop()
