"""Progress files that pupils have handed in: whose each one is, and bringing it into the class."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.classroom.ledger import Ledger
from tutor.classroom.roster import CLASS_FULL, ClassFull, Pupil, Roster
from tutor.files.given import Given
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import fold
from tutor.i18n import Words, msg
from tutor.learning.progress import results
from tutor.learning.progress.carried.progress_file import ProgressFile, is_learner_id, read_progress
from tutor.learning.progress.learner import free_name

MOST_FILES = 200


class Taken(NamedTuple):
    name: str
    pupil: Pupil
    is_new_pupil: bool
    has_news: bool
    file: ProgressFile


class Doubtful(NamedTuple):
    """It waits for the teacher to say whose it is."""

    name: str
    file: ProgressFile
    why: Words
    likely: Sequence[Pupil]
    #: Nothing speaks against its name, which has had no file before.
    is_first: bool = False


class HandIns:
    """What came of one batch of files."""

    def __init__(self, roster: Roster, given: Sequence[Given] = ()) -> None:
        self.roster, self.ledger = roster, Ledger(roster)
        self._attempts: dict[Pupil, set[str]] = {}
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

    def settle(self, *answers: tuple[Doubtful, Pupil | None]) -> None:
        """With no pupil, a new one. An answer is remembered, and may settle other files too."""
        waiting, self.doubtful = self.doubtful, []
        self._files = [each.file for each in waiting]
        self._attempts.clear()
        for doubtful, pupil in answers:
            self._place(doubtful.name, doubtful.file, pupil, is_settled=True)
        for each in waiting:
            if all(each is not doubtful for doubtful, _ in answers):
                self._place(each.name, each.file)

    def new_name(self, nickname: str) -> str:
        return free_name(nickname, lambda name: self.roster.find(name) is not None)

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
            self._refuse(name, CLASS_FULL)
        except InvalidFile as error:
            self._refuse(name, error.problems[0].what)

    def _whose(self, name: str, file: ProgressFile) -> Pupil | Doubtful | None:
        """None for a pupil who is new to the class."""
        senders, namesake = self.ledger.senders(), self.roster.find(file.nickname)
        earlier = [each for each in senders if each.learner in file.ids]
        same = {each.pupil for each in earlier if each.nickname == fold(file.nickname) or each.pupil == namesake}
        if len(same) == 1:
            return same.pop()
        why: Words
        if holders := [each.pupil for each in earlier] or self._holders(file):
            likely = list(dict.fromkeys([*holders, *filter(None, [namesake])]))
            why = msg(
                "It says {name}, and seems to hold the work of {pupil}.", name=file.nickname, pupil=likely[0].called
            )
            return Doubtful(name, file, why, likely)
        if namesake and (any(each.pupil == namesake for each in senders) or self._has_rival(file, namesake)):
            why = msg("It says {name}, and so does a file from another device or pupil.", name=file.nickname)
            return Doubtful(name, file, why, [namesake])
        if namesake and results.has_work(self.roster.store_of(namesake)):
            why = msg(
                "{name} already has work here. This file is from a new device, and only its name says whose it is.",
                name=namesake.called,
            )
            return Doubtful(name, file, why, [namesake], is_first=True)
        return namesake

    def _holders(self, file: ProgressFile) -> list[Pupil]:
        """Those who have some of its very answers, the most first. Only a random id tells, as others are anyone's."""
        ids = {row.id for row in file.attempts if is_learner_id(row.id)}
        for pupil in (pupils := self.roster.pupils()):
            if pupil not in self._attempts:
                self._attempts[pupil] = results.attempt_ids(self.roster.store_of(pupil))
        shared = {pupil: len(ids & self._attempts[pupil]) for pupil in pupils}
        return sorted(filter(shared.get, pupils), key=lambda pupil: -shared[pupil])

    def _has_rival(self, file: ProgressFile, pupil: Pupil) -> bool:
        known = {each.learner for each in self.ledger.senders()} | {*file.ids}
        return any(known.isdisjoint(each.ids) and self.roster.find(each.nickname) == pupil for each in self._files)

    def _take(self, name: str, file: ProgressFile, pupil: Pupil | None) -> None:
        owner = pupil or self.roster.add(self.new_name(file.nickname))
        self._attempts.pop(owner, None)
        self.taken.append(Taken(name, owner, pupil is None, self.ledger.take(name, file, owner), file))
