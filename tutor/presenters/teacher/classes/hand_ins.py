"""Importing the progress files that pupils hand in, and what came of each."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.hand_ins import Doubtful, HandIns, Taken
from tutor.classroom.roster import Pupil, Roster, roll_of
from tutor.files.given import Given
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Sentences, Words, msg
from tutor.learning.progress.carried.progress_file import MOST_BYTES, SUFFIX
from tutor.presenters import routes
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import ChoicePresenter, ask, tell
from tutor.presenters.pages.lists import FilesWanted, Group, Item, ListPage
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.choosing import TEACHER
from tutor.presenters.teacher.classes.taken_files import TAKEN_FILES, TakenFilesPresenter, contents_of, whose_groups

COLLECT = msg("Collect homework")


class HandInsPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session)
        self._roster, self._batch = roster, HandIns(roster)

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._roster.name, COLLECT]

    def body(self) -> ListPage:
        batch, wanted = self._batch, FilesWanted(SUFFIX, MOST_BYTES, self._take, several=True)
        choose = file_item(self.session, msg("Choose progress files"), wanted, is_main=True)
        doubtful = [
            Item(each.name, partial(self._guarded, partial(self._ask, each)), each.why) for each in batch.doubtful
        ]
        if len(firsts := [(each, each.likely[0]) for each in batch.doubtful if each.is_first]) > 1:
            label = msg("Trust the names on these: {pupils}", pupils=roll_of(pupil for _, pupil in firsts))
            doubtful.append(Item(label, partial(batch.settle, *firsts), msg("No other file has used these names.")))
        earlier = Item(TAKEN_FILES, self._show_taken, msg("Undo one, or give it to another pupil."))
        groups = [
            Group([choose, earlier]),
            Group(doubtful, msg("Not taken yet: say whose these are")),
            Group(list(map(self._refused, batch.refused)), msg("Refused")),
            Group(list(map(self._taken, batch.taken)), msg("Taken")),
        ]
        advice = msg("Choose all the files that your pupils handed in. Choosing one twice does no harm.")
        if batch.taken or doubtful or batch.refused:
            counts = {"taken": len(batch.taken), "refused": len(batch.refused), "waiting": len(batch.doubtful)}
            advice = msg("Taken: {taken}. Refused: {refused}. Waiting for you: {waiting}.", **counts)
        return ListPage([group for group in groups if group.items], advice)

    def _take(self, given: Sequence[Given]) -> None:
        self._batch = HandIns(self._roster, given)

    def _guarded(self, action: Action) -> None:
        if error := trouble_with(action):
            tell(self.session, COLLECT, error)

    def _refused(self, error: InvalidFile) -> Item:
        return Item(error.file, partial(tell, self.session, COLLECT, error), error.problems[0].what, is_flagged=True)

    def _taken(self, taken: Taken) -> Item:
        name = taken.pupil.called
        note = (
            msg("Added to the work of {name}.", name=name)
            if taken.has_news
            else msg("Nothing new from {name}.", name=name)
        )
        note = msg("{name} is new to the class.", name=name) if taken.is_new_pupil else note
        return Item(taken.name, partial(self._guarded, partial(self.session.nav.open, routes.Needs())), note)

    def _show_taken(self) -> None:
        """What was said of this batch may not hold after that."""
        self._batch.taken.clear()
        self.session.nav.open(routes.TakenFiles())

    def _ask(self, doubtful: Doubtful) -> None:
        def settle(pupil: Pupil | None) -> None:
            self._guarded(partial(self._settle, doubtful, pupil))

        groups = whose_groups(self._roster, doubtful.file.nickname, doubtful.likely, settle)
        question = Sentences([doubtful.why, contents_of(doubtful.file), msg("Whose is it?")])
        self.session.nav.show(ChoicePresenter(self.session, doubtful.name, question, groups))

    def _settle(self, doubtful: Doubtful, pupil: Pupil | None) -> None:
        """The answer may show that this device's earlier files went astray."""
        batch, file = self._batch, doubtful.file
        batch.settle((doubtful, pupil))
        owner = next((each.pupil for each in batch.taken if each.file is file), None)
        astray = [each for each in batch.ledger.entries() if each.pupil != owner and each.learners & {*file.ids}]
        if owner and astray:
            pupils = roll_of(dict.fromkeys(each.pupil for each in astray))
            move = partial(self._guarded, partial(batch.ledger.move, astray, owner))
            answers = [(msg("Leave them"), None), (msg("Move them to {name}", name=owner.called), move)]
            ask(
                self.session,
                doubtful.name,
                msg("Earlier files from this device went to {pupils}.", pupils=pupils),
                answers,
            )


@opens(routes.TakenFiles)
def open_taken_files(session: Session) -> TakenFilesPresenter | None:
    beneath = session.nav.nearest(HandInsPresenter)
    return TakenFilesPresenter(session, beneath._roster) if beneath else None
