"""Exporting and importing zips."""

from collections.abc import Sequence
from functools import partial

from tutor.classroom.exporting import materials_needed, pack_zip, ready_made_zip, unit_zip
from tutor.classroom.importing import Import
from tutor.files.given import Given
from tutor.files.zipping import MOST_BYTES
from tutor.i18n import Lines, Listing, Words, msg, translator
from tutor.learning.authoring.checks.checking import breakage
from tutor.learning.authoring.unit_editing import file_stem
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit import Unit
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import ask, confirm, tell
from tutor.presenters.pages.lists import FileChoice, FilesWanted
from tutor.presenters.session import Session
from tutor.presenters.units.trouble import UNITS, attempt

IMPORT = msg("Import a zip")
_MOST_NAMED = 8


def export_zip(session: Session, unit: Unit | None = None) -> None:
    """With no unit, the whole pack. Raises InvalidFile or OSError."""
    if unit and unit.is_shipped:
        _hand_over(session, unit.title, ready_made_zip(unit))
        return
    pack = Pack(session.library.pack_folder)
    materials = materials_needed(unit, pack) if unit else pack.course.materials
    broken = [
        msg("{title}: {text}", title=material.title, text=fault)
        for material in materials
        if (fault := breakage(material))
    ]
    if broken:
        export = partial(attempt, session, _export, session, pack, unit)
        confirm(session, msg("Export as a zip"), Lines(broken[:_MOST_NAMED]), msg("Export it anyway"), export)
    else:
        _export(session, pack, unit)


def _export(session: Session, pack: Pack, unit: Unit | None) -> None:
    if unit:
        missing = [item.id for week in unit.weeks for item in week.items if item.is_missing]
        _hand_over(session, unit.title, unit_zip(unit, pack), missing)
    else:
        _hand_over(session, pack.title, pack_zip(pack))


def _hand_over(session: Session, title: Words, content: bytes, missing: Sequence[str] = ()) -> None:
    stem = file_stem(translator(session.voice.languages[0])(title))
    then = [msg("A pupil opens it under Homework, on the home page. A colleague chooses Import a zip.")]
    if missing:
        then.append(msg("These are missing or broken, and are not in the zip: {files}", files=Listing(missing)))
    tell(session, UNITS, *session.give(stem, ".zip", content, then=then))


def import_item(session: Session) -> FileChoice:
    return file_item(
        session, IMPORT, FilesWanted(".zip", MOST_BYTES, lambda given: attempt(session, _open, session, given[0]))
    )


def _open(session: Session, given: Given) -> None:
    data = given.read()

    def read() -> Import:
        return Import(data, given.name, session.library.pack_folder)

    def finish(*, replacing: bool = False) -> None:
        # Read afresh, since another window may have changed the pack while the question was open.
        incoming = read()
        if not {*incoming.clashes} <= {*clashes}:
            _open(session, given)
            return
        told = incoming.carry_out(replacing=replacing)
        session.library.reload()
        broken = pack.broken if (pack := session.library.pack) else []
        tell(session, IMPORT, *told, *broken[:_MOST_NAMED])

    clashes = read().clashes
    if not clashes:
        attempt(session, finish)
        return
    question = msg(
        "You already have different files with these names ({count} in all): {files}",
        count=len(clashes),
        files=Listing(clashes[:_MOST_NAMED]),
    )
    answers = [
        (msg("Cancel"), None),
        (msg("Keep mine, and bring in the rest"), partial(attempt, session, finish)),
        (msg("Use the zip's, and keep a copy of mine"), partial(attempt, session, finish, replacing=True)),
    ]
    ask(session, IMPORT, question, answers)
