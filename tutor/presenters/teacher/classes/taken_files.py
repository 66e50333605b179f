"""The files that a class has taken, each of which can be undone or given to another pupil."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.classroom.hand_ins import HandIns
from tutor.classroom.ledger import Entry, Ledger
from tutor.classroom.roster import MOST_PUPILS, ClassFull, Pupil, Roster
from tutor.files.problems import InvalidFile
from tutor.i18n import Sentences, Words, msg
from tutor.learning.progress.attempts import Outcome, day_of
from tutor.learning.progress.carried.progress_file import ProgressFile
from tutor.presenters.dialogs import CANCEL, ChoicePresenter, choose_from
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.replies import RowReplies
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.choosing import TEACHER

TAKEN_FILES = msg("Files taken so far")


def contents_of(file: ProgressFile) -> Words:
    """Something to ask a pupil about, to learn whether it is theirs."""
    answers = [row for row in file.attempts if row.outcome in (Outcome.RIGHT, Outcome.WRONG)]
    if not answers:
        return msg("It holds no answers.")
    latest = day_of(max(row.at for row in answers))
    return msg("Answers in it: {count}, the latest on {day}.", count=len(answers), day=latest)


def whose_groups(
    roster: Roster,
    nickname: str,
    likely: Sequence[Pupil],
    then: Callable[[Pupil | None], object],
    but: Pupil | None = None,
) -> list[Group]:
    """`then` gets None for a new pupil. One whose file is missing is the likeliest to have mistyped a name."""

    def items(pupils: Sequence[Pupil]) -> list[Item]:
        return [Item(msg("It belongs to {name}", name=each.called), partial(then, each)) for each in pupils]

    new = Item(msg("Add a new pupil, {name}", name=HandIns(roster).new_name(nickname)), partial(then, None))
    others = [pupil for pupil in roster.pupils() if pupil not in likely and pupil != but]
    senders = {each.pupil for each in Ledger(roster).senders()}
    groups = [
        Group([CANCEL, *items(likely), new]),
        Group(items([pupil for pupil in others if pupil not in senders]), msg("Pupils who have handed in nothing")),
        Group(items([pupil for pupil in others if pupil in senders]), msg("Other pupils")),
    ]
    return [group for group in groups if group.items]


class TakenFilesPresenter(Presenter):
    def __init__(self, session: Session, roster: Roster) -> None:
        super().__init__(session)
        self._roster, self._ledger = roster, Ledger(roster)
        self._news: Words = ""
        self._replies = RowReplies()

    def trail(self) -> Sequence[Words]:
        return [TEACHER, self._roster.name, TAKEN_FILES]

    def body(self) -> ListPage:
        try:
            entries = self._ledger.entries()[::-1]
            pupils = self._roster.pupils()
        except InvalidFile as error:
            entries, pupils, self._news = [], [], error
        groups = [
            Group([self._item(each) for each in entries if each.pupil == pupil], pupil.called) for pupil in pupils
        ]
        advice = msg("Pick a file to undo it, or to give it to another pupil.")
        page = ListPage(
            [group for group in groups if group.items] or [Group([Item(msg("Back"), self.back)])],
            advice if entries else msg("No file has been taken."),
        )
        return self._replies.placed(page, self._news)

    def _item(self, entry: Entry) -> Item:
        note = msg("It says {name}. Taken on {day}.", name=entry.nickname, day=day_of(entry.at))
        return Item(entry.name, partial(self._guarded, partial(self._ask, entry)), note)

    def _guarded(self, action: Action) -> None:
        self._news = ""
        try:
            action()
        except InvalidFile as error:
            self._news = error
        except ClassFull:
            self._news = msg("A class may have {most} pupils at most.", most=MOST_PUPILS)

    def _ask(self, entry: Entry) -> None:
        """A device's files hold one learner's work, and each holds all that its earlier ones did."""
        alike = [each for each in self._ledger.entries() if each.is_like(entry)]
        later, more = [each for each in alike if each.id >= entry.id], len(alike) - 1
        undo = msg("Take its work out again. Their own work stays.")
        move = msg("Later files from that device will go there too.")
        if len(later) > 1:
            undo = msg(
                "Later files from that device hold the same work, and are undone too: {count}", count=len(later) - 1
            )
        if more:
            move = msg("Other files from that device go with it: {count}", count=more)
        items = [
            CANCEL,
            Item(msg("Give it to another pupil"), partial(self._guarded, partial(self._ask_whose, entry, alike)), move),
            Item(msg("Undo this hand-in"), partial(self._guarded, partial(self._undo, later)), undo),
        ]
        went = msg("Added to the work of {name}.", name=entry.pupil.called)
        question = Sentences([went, contents_of(self._ledger.file_of(entry))])
        choose_from(self.session, entry.name, question, items)

    def _ask_whose(self, entry: Entry, alike: Sequence[Entry]) -> None:
        def move(pupil: Pupil | None) -> None:
            owner = pupil or self._roster.add(HandIns(self._roster).new_name(entry.nickname))
            self._ledger.move(alike, owner)
            self._news = msg("{file} now belongs to {name}.", file=entry.name, name=owner.called)

        groups = whose_groups(
            self._roster, entry.nickname, [], lambda pupil: self._guarded(partial(move, pupil)), entry.pupil
        )
        self.session.nav.show(ChoicePresenter(self.session, entry.name, msg("Whose is it?"), groups))

    def _undo(self, entries: Sequence[Entry]) -> None:
        self._ledger.undo(entries)
        self._news = msg("{file} is undone. To take it after all, collect it again.", file=entries[0].name)
