"""Homework with no server: opening the teacher's zip, and loading a progress file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.files import zipping
from tutor.files.given import Given
from tutor.files.problems import InvalidFile
from tutor.files.typed_text import fold
from tutor.i18n import Listing, Words, msg
from tutor.learning.content.pack import Pack
from tutor.learning.content.pack_zip import unpack
from tutor.learning.progress import opened_zips, people
from tutor.learning.progress.carried import carrying, progress_file
from tutor.learning.progress.carried.progress_file import ProgressFile
from tutor.learning.progress.learner import GUEST, free_name
from tutor.presenters import routes
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import ask, confirm, tell
from tutor.presenters.home.hand_in import HAND_IN
from tutor.presenters.home.keeping import MY_PROGRESS, SAVE_A_COPY, save_copy
from tutor.presenters.home.learners import learner_name
from tutor.presenters.pages.lists import FilesWanted, Group, Item, ListPage, Row
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, opens
from tutor.presenters.surroundings import Permit

HOMEWORK = msg("Homework")
_MOST_NAMED = 8


@opens(routes.Homework)
class HandingInPresenter(Presenter):
    _problem: Words = ""

    def trail(self) -> Sequence[Words]:
        return [HOMEWORK]

    def corner(self) -> Words:
        return learner_name(self.session.progress)

    def arrive(self) -> None:
        self.offer += 1

    def body(self) -> ListPage:
        session = self.session
        zips = FilesWanted(".zip", zipping.MOST_BYTES, partial(self._take, self._open_zip))
        items: list[Row] = [
            file_item(session, msg("Open the teacher's zip"), zips, msg("Its unit goes to the top of your home page.")),
            Item(
                HAND_IN, self._hand_in, msg("Saves your progress as a small file, for your teacher or another device.")
            ),
            self._loading(),
        ]
        opened = [Item(_title_of(pack), partial(self._ask_about, pack)) for pack in session.library.opened]
        groups = [Group(items), *([Group(opened, msg("Zips that you have opened"))] if opened else [])]
        return ListPage(groups, warning=self._problem)

    def _loading(self) -> Row:
        saves = FilesWanted(progress_file.SUFFIX, progress_file.MOST_BYTES, self.load)
        note = msg("Go on with what you did on another device.")
        return file_item(self.session, msg("Load my progress file"), saves, note)

    def load(self, given: Sequence[Given], *, was_picked: bool = True) -> None:
        """A file that came in a link may be anyone's, and may have been opened by mistake, so they are always asked."""
        self._take(partial(self._load, was_picked=was_picked), given)

    def _hand_in(self) -> None:
        self._problem = ""
        self.session.nav.open(routes.HandIn())

    def _take(self, use: Callable[[bytes, str], None], given: Sequence[Given]) -> None:
        self._problem = ""
        try:
            use(given[0].read(), given[0].name)
        except InvalidFile as error:
            self._problem = error
        except OSError:
            why = msg("It could not be saved. The disk may be full or read-only. Try it again.")
            self._problem = zipping.refusal(given[0].name, why)

    def _open_zip(self, data: bytes, name: str) -> None:
        session = self.session
        pack = Pack(unpack(data, name, opened_zips.homework_folder()))
        broken = [InvalidFile(Path(each.file).name, each.problems[:1]) for each in pack.broken]
        why: Words = ""
        if session.may(Permit.TEACH) and session.library.is_own(pack):
            why = msg("This zip is a copy of your own materials. To update them from it, use the Teacher menu.")
        elif not (pack.course.materials or any(unit.items for unit in pack.units)):
            why = broken[0] if broken else msg("There is no lesson, scenario or unit in this zip.")
        if why:
            opened_zips.discard(session.progress, pack.folder)
            raise zipping.refusal(name, why)
        opened_zips.add_opened(session.progress, pack, session.library.opened)
        session.nav.go_home()
        session.nav.open(routes.Learners(pack.folder.name))
        if broken:
            told = msg("The zip is open, but some of it cannot be read. Tell your teacher.")
            tell(session, HOMEWORK, told, *broken[:_MOST_NAMED])

    def _ask_about(self, pack: Pack) -> None:
        session, title, away = self.session, _title_of(pack), msg("Put it away")
        warning = msg("It leaves the home page of everyone here. All progress is kept, and you can open the zip again.")
        put_away = partial(
            confirm, session, title, warning, away, partial(opened_zips.put_away, session.progress, pack.folder)
        )
        look = (
            [(msg("See all that is in it"), partial(session.nav.open, routes.Opened(pack.folder.name)))]
            if pack.has_materials
            else []
        )
        ask(session, title, "", [*look, (away, put_away)])

    def _load(self, data: bytes, name: str, *, was_picked: bool) -> None:
        file, progress = progress_file.read_progress(data, name), self.session.progress
        owner = carrying.owner_of(file, progress)
        if owner is None and not (people.nickname_of(progress, progress.learner) or carrying.has_worked(progress)):
            owner = GUEST
        if owner is not None and was_picked:
            self._merge(file, owner)
            return
        known = {fold(each): each for each in progress.learners()}
        namesake = known.get(fold(file.nickname), progress.learner)
        likely = dict.fromkeys([namesake if owner is None else owner, progress.learner])
        new = free_name(file.nickname, lambda name: fold(name) in known or name == carrying.UNNAMED)
        answers: list[tuple[Words, Action | None]] = [
            (msg("Cancel"), None),
            *(
                (
                    msg("Add it to the progress of {name}", name=learner_name(progress, each)),
                    partial(self._merge, file, each),
                )
                for each in likely
            ),
            (msg("Keep it apart, as a new learner: {name}", name=new), partial(self._merge, file, new)),
        ]
        ask(
            self.session,
            self.trail()[-1],
            msg("This file holds the progress of {name}. Where shall it go?", name=self._name_in(file)),
            answers,
        )

    def _name_in(self, file: ProgressFile) -> Words:
        return learner_name(self.session.progress, GUEST) if file.nickname == carrying.UNNAMED else file.nickname

    def _merge(self, file: ProgressFile, learner: str) -> None:
        session = self.session
        told: list[Words] = []
        if learner != session.progress.learner:
            session.progress.become(learner)
            told.append(msg("You are now learning as {name}.", name=learner_name(session.progress)))
        loaded = msg("The progress of {name} has been loaded.", name=self._name_in(file))
        told.insert(
            0, loaded if carrying.take_over(file, session.progress) else msg("All of this file is here already.")
        )
        session.nav.go_home()
        tell(session, self.trail()[-1], *told)


@opens(routes.MyProgress)
class MyProgressPresenter(HandingInPresenter):
    """The same files, for a family that has no homework."""

    def trail(self) -> Sequence[Words]:
        return [MY_PROGRESS]

    def body(self) -> ListPage:
        holds = msg("A small file with the lessons, scenarios and drills of {name}.", name=self.corner())
        advice = msg(
            "Your progress is kept in this browser alone. A copy brings it back if the browser's data is cleared."
        )
        saving = Item(SAVE_A_COPY, partial(save_copy, self.session), holds)
        return ListPage([Group([saving, self._loading()])], advice, self._problem)


def _title_of(pack: Pack) -> Words:
    return Listing([unit.title for unit in pack.units]) if pack.units else pack.title
