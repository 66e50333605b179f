"""Who is learning. Each learner has their own progress."""

from collections.abc import Sequence
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.progress.learner import GUEST, MAX_NAME_LENGTH
from tutor.presenters.pages import Group, InputField, Item, ListPage
from tutor.presenters.session import Presenter


def learner_name(name: str) -> Words:
    return msg("Guest") if name == GUEST else name


class LearnersPresenter(Presenter):
    def trail(self) -> Sequence[Words]:
        return [msg("Who is learning?")]

    def body(self) -> ListPage:
        progress = self.session.progress
        items = [
            Item(learner_name(name), partial(self._become, name), is_pointed=name == progress.learner)
            for name in (GUEST, *progress.learners())
        ]
        field = InputField(msg("A new name"), MAX_NAME_LENGTH, self._become)
        return ListPage([Group(items)], msg("Type a new name, or pick yours."), field=field)

    def _become(self, name: str) -> None:
        self.session.progress.become(name)
        self.back()
