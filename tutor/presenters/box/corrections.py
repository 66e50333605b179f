"""Everything that the table has entered, the latest round first, so that any of it can be changed."""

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
        entries = [each for each in self._kept.hosted.path if each.prompt.is_entry]
        rounds = [self._group(list(answered), title) for title, answered in groupby(entries, key=self._heading)][::-1]
        advice = msg("Pick the answer that was wrong. All that came after it is worked out again.")
        return ListPage([Group(table_items(self.session, self._kept), msg("The table")), *rounds], advice)

    def _narrator(self, answered: Answered) -> HostNarrator:
        return HostNarrator(self._kept.hosted.game.id, self._kept.hosted.names_of(answered.seating))

    def _heading(self, answered: Answered) -> Words:
        narrator, prompt = self._narrator(answered), answered.prompt
        title = round_name(narrator, prompt.round)
        turns = [narrator.fact(each.seat) for each in prompt.standings if each.has_turn]
        return msg("{round}: {name}'s turn", round=title, name=turns[0]) if turns else title

    def _group(self, entries: Sequence[Answered], title: Words) -> Group:
        """In the order of play. A question that was asked more than once is numbered."""
        questions = [self._narrator(each).said(each.prompt.title) for each in entries]
        items = []
        for at, (answered, question) in enumerate(zip(entries, questions, strict=True)):
            if (count := questions.count(question)) > 1:
                number = questions[: at + 1].count(question)
                question = msg("{question} ({number} of {count})", question=question, number=number, count=count)
            answer, picture = self._narrator(answered).fact(answered.choice.label), answered.choice.picture
            items.append(
                Item(question, partial(self._ask_again, answered), answer, picture=f"{self.game_id}/{picture}")
            )
        return Group(items, title)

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
