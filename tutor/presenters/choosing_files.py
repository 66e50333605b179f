"""An item that takes files. A browser has a picker of its own, and for any other renderer the item opens this one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from tutor.files.given import NO_SUCH_FILE, files_at_hand, files_in, on_disk, typed_path
from tutor.i18n import Listing, Words, msg
from tutor.presenters.dialogs import FormPresenter, choose_from
from tutor.presenters.pages.lists import FileChoice, FilesWanted, Item
from tutor.presenters.session import Session

MOST_OFFERED = 12


def file_item(
    session: Session, label: Words, wanted: FilesWanted, note: Words = "", *, is_main: bool = False
) -> FileChoice:
    return FileChoice(Item(label, partial(_ask_where, session, label, wanted), note, is_main=is_main), wanted)


def _take(wanted: FilesWanted, paths: Sequence[Path]) -> None:
    wanted.take([on_disk(path, wanted.most_bytes) for path in paths])


def _ask_where(session: Session, title: Words, wanted: FilesWanted) -> None:
    paths = files_at_hand(wanted.suffix)
    counts = Counter(path.parent for path in paths if wanted.several)
    folders = [
        Item(
            msg("All {count} in this folder", count=count),
            partial(_take, wanted, files_in(folder, wanted.suffix)),
            str(folder),
        )
        for folder, count in counts.items()
        if count > 1
    ]
    files = [Item(path.name, partial(_take, wanted, [path]), str(path.parent)) for path in paths[:MOST_OFFERED]]
    elsewhere = Item(msg("It is somewhere else"), partial(_ask_path, session, title, wanted))
    kinds = Listing(wanted.suffix.split(","), "or")
    nothing = msg("There is no {kind} file in Downloads, Documents or on the desktop.", kind=kinds)
    question = msg("Which file?") if paths else nothing
    choose_from(session, title, question, [*folders, *files, elsewhere])


def _ask_path(session: Session, title: Words, wanted: FilesWanted) -> None:
    def typed(texts: Mapping[str, str]) -> Words | None:
        if not texts["path"]:
            return label
        path = typed_path(texts["path"], wanted.suffix)
        if path is None:
            return NO_SUCH_FILE
        if path.is_dir() and not wanted.several:
            return msg("This is a folder. Name a file inside it.")
        if not (paths := files_in(path, wanted.suffix) if path.is_dir() else [path]):
            return msg("There is no {kind} file in this folder.", kind=wanted.suffix)
        session.nav.pop()
        _take(wanted, paths)
        return None

    of_several = msg("Type or paste where the file is, or a folder of them.")
    label = of_several if wanted.several else msg("Type or paste where the file is.")
    session.nav.show(FormPresenter(session, title, {"path": label}, typed, button=msg("Open")))
