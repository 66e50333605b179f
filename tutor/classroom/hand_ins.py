"""Progress files that pupils have handed in: whose each one is, and bringing it into the class."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from tutor.classroom.roster import MOST_PUPILS, ClassFull, Pupil, Roster
from tutor.files.given import Given
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress.carrying import merge
from tutor.learning.progress.learner import free_name
from tutor.learning.progress.progress_file import ProgressFile, read_progress
from tutor.learning.progress.store import Store

MOST_FILES = 200


class Taken(NamedTuple):
    name: str
    pupil: Pupil
    is_new_pupil: bool
    has_news: bool


class Doubtful(NamedTuple):
    """It waits for the teacher to say whose it is, since a merge cannot be undone."""

    name: str
    file: ProgressFile
    why: Words
    likely: Sequence[Pupil]


class HandIns:
    """What came of one batch of files."""

    def __init__(self, roster: Roster, given: Sequence[Given] = ()) -> None:
        self.roster = roster
        self.taken: list[Taken] = []
        self.doubtful: list[Doubtful] = []
        self.refused: list[InvalidFile] = []
        files = []
        for each in given[:MOST_FILES]:
            try:
                files.append((each.name, read_progress(each.read(), each.name)))
            except InvalidFile as error:
                self.refused.append(error)
        for each in given[MOST_FILES:]:
            self._refuse(each.name, msg("Only {most} files are read at once. Choose this one again.", most=MOST_FILES))
        self._files = [file for _, file in files]
        for name, file in files:
            self._place(name, file)

    def settle(self, doubtful: Doubtful, pupil: Pupil | None) -> None:
        """With no pupil, a new one. The answer is remembered, and may settle other files too."""
        waiting, self.doubtful = self.doubtful, []
        self._files = [each.file for each in waiting]
        self._place(doubtful.name, doubtful.file, pupil, is_settled=True)
        for each in waiting:
            if each is not doubtful:
                self._place(each.name, each.file)

    def new_name(self, file: ProgressFile) -> str:
        return free_name(file.nickname, lambda name: self.roster.find(name) is not None)

    def _refuse(self, name: str, why: Words) -> None:
        self.refused.append(InvalidFile(name, [Problem(why)]))

    def _place(self, name: str, file: ProgressFile, pupil: Pupil | None = None, *, is_settled: bool = False) -> None:
        try:
            found = pupil if is_settled else self._whose(name, file)
            if isinstance(found, Doubtful):
                self.doubtful.append(found)
            else:
                self._take(name, file, found)
        except ClassFull:
            self._refuse(name, msg("A class may have {most} pupils at most.", most=MOST_PUPILS))
        except InvalidFile as error:
            self._refuse(name, error.problems[0].what)

    def _whose(self, name: str, file: ProgressFile) -> Pupil | Doubtful | None:
        """None for a pupil who is new to the class."""
        senders, namesake = self.roster.senders(), self.roster.find(file.nickname)
        earlier = [each for each in senders if each.learner in file.ids]
        same = {each.pupil for each in earlier if each.nickname == fold(file.nickname) or each.pupil == namesake}
        if len(same) == 1:
            return same.pop()
        why: Words
        if earlier:
            likely = list(dict.fromkeys([*(each.pupil for each in earlier), *filter(None, [namesake])]))
            why = msg(
                "It says {name}, but earlier files like it went to {pupil}.", name=file.nickname, pupil=likely[0].name
            )
            return Doubtful(name, file, why, likely)
        if namesake and (any(each.pupil == namesake for each in senders) or self._has_rival(file, namesake)):
            why = msg("It says {name}, and so does a file from another device or pupil.", name=file.nickname)
            return Doubtful(name, file, why, [namesake])
        return namesake

    def _has_rival(self, file: ProgressFile, pupil: Pupil) -> bool:
        known = {each.learner for each in self.roster.senders()} | {*file.ids}
        return any(known.isdisjoint(each.ids) and self.roster.find(each.nickname) == pupil for each in self._files)

    def _take(self, name: str, file: ProgressFile, pupil: Pupil | None) -> None:
        owner = pupil or self.roster.add(self.new_name(file))
        if pupil and pupil not in self.roster.pupils():
            self._refuse(name, msg("{name} is no longer in this class.", name=pupil.name))
            return
        self.roster.note_sender(owner, file.ids, fold(file.nickname))
        with closing(Store(self.roster.store_of(owner))) as store:
            count = merge(file, store)
        if store.is_behind:
            self._refuse(name, msg("It could not be saved. The disk may be full or read-only. Try it again."))
        else:
            self.taken.append(Taken(name, owner, pupil is None, count > 0))
