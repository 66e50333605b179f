"""Who is learning. Each learner has their own progress."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress import opened_zips, people
from tutor.learning.progress.learner import GUEST, MAX_NAME_LENGTH, Progress, as_nickname
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, confirm
from tutor.presenters.pages.lists import Group, InputField, Item, ListPage, Option
from tutor.presenters.session import Presenter, Session, opens

NO_NAME = msg("Type a name.")


def learner_name(progress: Progress, learner: str | None = None) -> Words:
    """With the nickname that they hand in under, where that differs."""
    learner = progress.learner if learner is None else learner
    name, nickname = msg("Guest") if learner == GUEST else learner, people.nickname_of(progress, learner)
    return name if fold(nickname) == fold(learner) else msg("{name} ({nickname})", name=name, nickname=nickname)


@opens(routes.Learners)
class LearnersPresenter(Presenter):
    _problem: Words = ""

    def __init__(self, session: Session, opened: str = "") -> None:
        """`opened` is the folder of a zip that has just been opened, for whoever is picked."""
        super().__init__(session)
        self._opened = opened

    def trail(self) -> Sequence[Words]:
        return [msg("Who is learning?")]

    def arrive(self) -> None:
        self.offer += 1

    def leave(self) -> None:
        self.session.nav.stack[0].offer += 1
        if self._opened:
            opened_zips.choose(self.session.progress, Path(self._opened))

    def body(self) -> ListPage:
        progress = self.session.progress
        groups = [Group([self._item(name) for name in (GUEST, *progress.learners())])]
        field = InputField(msg("A new name"), MAX_NAME_LENGTH, self._take_name)
        if self._opened:
            advice = msg("The zip is open for everyone here. Who is doing it now? Type a new name, or pick yours.")
            return ListPage(groups, advice, self._problem, field=field)
        changes = [Item(msg("Rename"), self._ask_name), Item(msg("Start afresh"), self._ask_to_clear)]
        changes += [Item(msg("Delete"), self._ask_to_delete)] if progress.learner != GUEST else []
        groups.append(Group(changes, msg("For {name}", name=learner_name(progress))))
        return ListPage(groups, msg("Type a new name, or pick yours."), self._problem, field=field)

    def _item(self, name: str) -> Option:
        is_learning = name == self.session.progress.learner
        label = learner_name(self.session.progress, name)
        return Option(Item(label, partial(self._become, name), is_pointed=is_learning), is_learning)

    def _take_name(self, typed: str) -> None:
        if name := as_nickname(typed):
            known = people.who_goes_by(self.session.progress, name)
            self._become(name if known is None else known)
        else:
            self._problem = NO_NAME

    def _become(self, name: str) -> None:
        self.session.progress.become(name)
        self.back()

    def _ask_name(self) -> None:
        session, progress = self.session, self.session.progress

        def save(typed: Mapping[str, str]) -> Words | None:
            if not (name := as_nickname(typed["name"])):
                return NO_NAME
            if people.who_goes_by(progress, name) not in (None, progress.learner):
                return msg("Someone else here is called {name}. Choose another name.", name=name)
            people.rename(progress, name)
            session.nav.pop()
            return None

        advice = msg("All the work of {name} goes with the new name.", name=learner_name(progress))
        labels, texts = {"name": msg("A new name")}, {"name": progress.learner}
        session.nav.show(FormPresenter(session, msg("Rename"), labels, save, texts, advice, MAX_NAME_LENGTH))

    def _ask_to_clear(self) -> None:
        progress, title = self.session.progress, msg("Start afresh")
        question = msg(
            "Erase all the work and saved games of {name}? It cannot be undone.", name=learner_name(progress)
        )
        confirm(self.session, title, question, msg("Erase it all"), partial(people.start_afresh, progress))

    def _ask_to_delete(self) -> None:
        progress, name = self.session.progress, learner_name(self.session.progress)
        question = msg("Delete {name}, with all their work and saved games? It cannot be undone.", name=name)
        confirm(
            self.session, msg("Delete"), question, msg("Delete {name}", name=name), partial(people.delete, progress)
        )
