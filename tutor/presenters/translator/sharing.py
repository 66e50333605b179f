"""Handing a translation in as one zip, and merging someone else's."""

from collections.abc import Mapping
from functools import partial

from tutor.classroom.importing import typed_path
from tutor.files.exporting import export as give
from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.i18n import Lines, Words, msg
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.content.pack_zip import read_zip
from tutor.presenters.dialogs import FormPresenter, NoticePresenter
from tutor.presenters.pages import Item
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
        session.replace(NoticePresenter(session, _EXPORT, [give(stem, ".zip", content), how_many(count)]))
        return None

    labels = {"name": msg("Your name, for the credit")}
    return Item(_EXPORT, lambda: session.push(FormPresenter(session, _EXPORT, labels, export)))


def import_item(session: Session) -> Item:
    labels = {"path": msg("Type or paste where the zip is.")}
    return Item(_IMPORT, lambda: session.push(FormPresenter(session, _IMPORT, labels, partial(_merge_in, session))))


def _merge_in(session: Session, typed: Mapping[str, str]) -> None:
    told: list[Words]
    try:
        summary, details = told_of(import_zip(sources(), read_zip(typed_path(typed["path"])), typed["path"]))
        told = [*summary, *map(Lines, details)]
    except InvalidFile as error:
        told = [error]
    except OSError as error:
        told = [cannot_save(error.filename or "")]
    forget_catalogues()
    session.replace(NoticePresenter(session, _IMPORT, told))
