"""Handing a translation in as one zip, and merging someone else's."""

from collections.abc import Mapping, Sequence
from functools import partial

from tutor.files.given import Given
from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.files.zipping import MOST_BYTES
from tutor.i18n import Lines, Listing, Words, msg
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.voice import own_name
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import FormPresenter, NoticePresenter, tell
from tutor.presenters.pages.lists import FileChoice, FilesWanted, Item
from tutor.presenters.session import Session
from tutor.presenters.translator.desk import sources
from tutor.translating.sharing import exported, import_zip
from tutor.translating.telling import NOTHING_TO_HAND_IN, how_many, told_of

_EXPORT, _IMPORT = msg("Export it as one zip, to hand in"), msg("Import someone's translation")


def export_item(session: Session, language: str) -> Item:
    def export(typed: Mapping[str, str]) -> Words | None:
        stem = f"tabletop-tutor-{language}"
        try:
            content, count = exported(sources(), language, f"{stem}.zip", typed["name"])
        except InvalidFile as error:
            return error
        if not count:
            return NOTHING_TO_HAND_IN
        onward = msg('Send it to whoever is to use it. They choose "{label}" in their own app.', label=_IMPORT)
        told = session.give(stem, ".zip", content, then=[how_many(count), onward])
        session.nav.show(NoticePresenter(session, _EXPORT, told), in_place=True)
        return None

    labels = {"name": msg("Your name, for the credit")}
    return Item(
        _EXPORT, lambda: session.nav.show(FormPresenter(session, _EXPORT, labels, export, button=msg("Export")))
    )


def import_item(session: Session) -> FileChoice:
    return file_item(session, _IMPORT, FilesWanted(".zip", MOST_BYTES, partial(_merge_in, session)))


def _merge_in(session: Session, given: Sequence[Given]) -> None:
    told: list[Words]
    try:
        result = import_zip(sources(), given[0].read(), given[0].name)
        forget_catalogues()
        summary, details = told_of(result, with_folders=False)
        which = msg("{title}: {text}", title=msg("Language"), text=Listing([*map(own_name, result.languages)]))
        told = [which, *summary, *map(Lines, details)]
    except InvalidFile as error:
        told = [error]
    except OSError as error:
        told = [cannot_save(error.filename or "")]
    forget_catalogues()
    tell(session, _IMPORT, *told)
