"""Exporting and importing zips."""

from functools import partial

from tutor.classroom.exporting import pack_zip, plan_zip, units_needed
from tutor.classroom.importing import Import
from tutor.files.given import Given
from tutor.files.zipping import MOST_BYTES
from tutor.i18n import Lines, Listing, msg, translator
from tutor.learning.authoring.checking import breakage
from tutor.learning.authoring.plan_editing import file_stem
from tutor.learning.content.pack import Pack
from tutor.learning.content.plan import Plan
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import NoticePresenter, ask, confirm
from tutor.presenters.pages import FilesWanted, Item
from tutor.presenters.session import Session
from tutor.presenters.units.trouble import UNITS, attempt

IMPORT = msg("Import a zip")
_MOST_NAMED = 8


def export_zip(session: Session, plan: Plan | None = None) -> None:
    """With no plan, the whole pack. Raises InvalidFile or OSError."""
    pack = Pack(session.library.pack_folder)
    units = units_needed(plan, pack) if plan else pack.course.units
    broken = [msg("{title}: {text}", title=unit.title, text=fault) for unit in units if (fault := breakage(unit))]
    if broken:
        export = partial(attempt, session, _export, session, pack, plan)
        confirm(session, msg("Export as a zip"), Lines(broken[:_MOST_NAMED]), msg("Export it anyway"), export)
    else:
        _export(session, pack, plan)


def _export(session: Session, pack: Pack, plan: Plan | None) -> None:
    stem = file_stem(translator(session.voice.languages[0])(plan.title if plan else pack.title))
    then = [msg("A pupil opens it under Homework, on the home page. A colleague chooses Import a zip.")]
    if missing := [item.id for week in (plan.weeks if plan else ()) for item in week.items if item.is_missing]:
        then.append(msg("These are missing or broken, and are not in the zip: {files}", files=Listing(missing)))
    told = session.give(stem, ".zip", plan_zip(plan, pack) if plan else pack_zip(pack), then=then)
    session.push(NoticePresenter(session, UNITS, told))


def import_item(session: Session) -> Item:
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
        session.push(NoticePresenter(session, IMPORT, [*told, *broken[:_MOST_NAMED]]))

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
