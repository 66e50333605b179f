"""Importing the progress files that pupils hand in, and what came of each."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.hand_ins import Doubtful, HandIns, Taken
from tutor.classroom.roster import Pupil, Roster
from tutor.files.given import Given
from tutor.files.problems import InvalidFile
from tutor.i18n import Sentences, Words, msg
from tutor.learning.progress.progress_file import MOST_BYTES, SUFFIX
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import ChoicePresenter, NoticePresenter
from tutor.presenters.pages import FilesWanted, Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.tiles import Action

COLLECT = msg("Collect homework")


class HandInsPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster, show_grid: Action) -> None:
        super().__init__(session)
        self._roster, self._show_grid, self._batch = roster, show_grid, HandIns(roster)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._roster.name, COLLECT]

    def body(self) -> ListPage:
        batch, wanted = self._batch, FilesWanted(SUFFIX, MOST_BYTES, self._take, several=True)
        choose = file_item(self.session, msg("Choose progress files"), wanted, is_main=True)
        doubtful = [
            Item(each.name, partial(self._guarded, partial(self._ask, each)), each.why) for each in batch.doubtful
        ]
        groups = [
            Group([choose]),
            Group(doubtful, msg("Not taken yet: say whose these are")),
            Group(list(map(self._refused, batch.refused)), msg("Refused")),
            Group(list(map(self._taken, batch.taken)), msg("Taken")),
        ]
        advice = msg("Choose all the files that your pupils handed in. Choosing one twice does no harm.")
        if batch.taken or doubtful or batch.refused:
            counts = {"taken": len(batch.taken), "refused": len(batch.refused), "waiting": len(doubtful)}
            advice = msg("Taken: {taken}. Refused: {refused}. Waiting for you: {waiting}.", **counts)
        return ListPage([group for group in groups if group.items], advice)

    def _take(self, given: Sequence[Given]) -> None:
        self._batch = HandIns(self._roster, given)

    def _tell(self, error: InvalidFile) -> None:
        self.session.push(NoticePresenter(self.session, COLLECT, [error]))

    def _guarded(self, action: Action) -> None:
        try:
            action()
        except InvalidFile as error:
            self._tell(error)

    def _refused(self, error: InvalidFile) -> Item:
        return Item(error.file, partial(self._tell, error), error.problems[0].what, is_flagged=True)

    def _taken(self, taken: Taken) -> Item:
        name = taken.pupil.called
        note = (
            msg("Added to the work of {name}.", name=name)
            if taken.has_news
            else msg("Nothing new from {name}.", name=name)
        )
        note = msg("{name} is new to the class.", name=name) if taken.is_new_pupil else note
        return Item(taken.name, partial(self._guarded, self._show_grid), note)

    def _ask(self, doubtful: Doubtful) -> None:
        def pupil_item(pupil: Pupil) -> Item:
            return Item(msg("It belongs to {name}", name=pupil.called), partial(settle, pupil))

        settle = partial(self._batch.settle, doubtful)
        new = Item(msg("Add a new pupil, {name}", name=self._batch.new_name(doubtful.file)), partial(settle, None))
        others = [pupil_item(pupil) for pupil in self._roster.pupils() if pupil not in doubtful.likely]
        groups = [Group([Item(msg("Cancel")), *map(pupil_item, doubtful.likely), new])]
        groups += [Group(others, msg("Other pupils"))] if others else []
        question = Sentences([doubtful.why, msg("Whose is it? This cannot be undone.")])
        self.session.push(ChoicePresenter(self.session, doubtful.name, question, groups))
