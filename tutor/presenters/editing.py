"""What the editors of a teacher's files share: holding what cannot be saved yet, and earlier versions."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from tutor.files.saving import trouble_with
from tutor.files.source import read_text
from tutor.i18n import Lines, Sentences, Words, msg
from tutor.learning.authoring.material_file import MaterialFile
from tutor.learning.authoring.summaries import summary
from tutor.learning.authoring.versions import Version, versions_of
from tutor.presenters.dialogs import choose_from, confirm, tell
from tutor.presenters.pages.lists import Item
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session
from tutor.wording.dates import Day

F = TypeVar("F", bound=MaterialFile)
VERSIONS = msg("Earlier versions")
IS_BACK = msg("That version is back. The one that it replaced is now among the earlier versions.")
_NOT_SAVED = msg("Your latest changes are not saved yet. The app keeps trying.")


class HoldingPresenter(Presenter):
    """It may hold work that the disk has refused, and so asks before it is left."""

    def back(self) -> None:
        if self._lets_go(msg("Back"), self.session.nav.pop):
            self.session.nav.pop()

    def lets_quit(self) -> bool:
        return self._lets_go(msg("Quit"), self.session.quit)

    def _lets_go(self, title: Words, go: Action) -> bool:
        """If not, it has asked."""
        raise NotImplementedError


class FilePresenter(HoldingPresenter, Generic[F]):
    """It shows a file as it is on the disk, whoever changed it last, or else with the changes that are waiting."""

    def __init__(self, session: Session, file: F) -> None:
        super().__init__(session)
        self.file = file
        self.problem: Words = ""
        if not file.trouble and (left := session.progress.setting(self._held_key)):
            file.save(left)
            self.note_held()

    @property
    def _held_key(self) -> str:
        return f"unsaved {self.file.path}"

    def note_held(self) -> None:
        """After a change. What is held goes in with the progress, which may be on another disk, to outlast the app."""
        self._remember(self.file.text if self.file.trouble else "")

    def _remember(self, held: str) -> None:
        if held != (self.session.progress.setting(self._held_key) or ""):
            self.session.progress.remember(self._held_key, held)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.file.trouble)

    @property
    def warning(self) -> Words:
        return Sentences([_NOT_SAVED, self.file.trouble]) if self.file.trouble else self.problem

    @property
    def assurance(self) -> Words:
        return "" if self.file.trouble else msg("Every change is saved at once.")

    def catch_up(self) -> bool:
        return self.file.catch_up()

    def poll(self) -> bool:
        if is_saved_now := self.file.retry():
            self.note_held()
        return is_saved_now

    def close(self) -> None:
        self.poll()

    def undo(self) -> None:
        self.problem = ""
        self.file.undo()
        self.note_held()

    def restore(self, text: str) -> None:
        """Raises InvalidFile if it has to be held."""
        self.file.restore(text)
        self.note_held()
        self.file.require_saved()

    @property
    def _is_outermost(self) -> bool:
        """A step's screen shares its scenario's file, so leaving it drops nothing."""
        return self is next((each for each in self.session.nav.stack if getattr(each, "file", None) is self.file), self)

    def _lets_go(self, title: Words, go: Action) -> bool:
        def regardless() -> None:
            self.file.trouble = ""
            self.note_held()
            go()

        self.poll()
        if must_ask := self.is_unsaved and self._is_outermost:
            question = Sentences([msg("Your latest changes are not saved, and would be lost."), self.file.trouble])
            confirm(self.session, title, question, msg("Throw them away"), regardless)
        return not must_ask


def when_words(version: Version) -> Words:
    return msg("{title} · {status}", title=Day(version.when.date()), status=f"{version.when:%H:%M}")


def version_item(version: Version, of: Path, action: Action) -> Item:
    title, about = summary(version.path, of)
    return Item(title, action, Lines([when_words(version), about]))


def versions_item(session: Session, path: Path, restore: Callable[[str], object] | None = None) -> list[Item]:
    """None if there is no earlier version. An editor that has the file open takes the text through `restore`."""

    def write(text: str) -> None:
        (file := MaterialFile(path)).restore(text)
        file.require_saved()

    def bring_back(version: Version) -> None:
        told = trouble_with(lambda: (restore or write)(read_text(version.path))) or IS_BACK
        session.library.reload(surely=True)
        tell(session, VERSIONS, told)

    def ask_which(versions: Sequence[Version]) -> None:
        items = [version_item(version, path, partial(bring_back, version)) for version in versions]
        choose_from(session, VERSIONS, msg("Which one shall come back?"), items)

    versions = versions_of(path)
    return [Item(VERSIONS, partial(ask_which, versions), status=str(len(versions)))] if versions else []
