"""Exporting and importing zips."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from tutor.classroom.exporting import pack_zip, plan_zip
from tutor.classroom.importing import Import, typed_path, zips_at_hand
from tutor.files.exporting import export
from tutor.i18n import Listing, Words, msg, translator
from tutor.learning.authoring.plan_editing import file_stem
from tutor.learning.content.pack import Pack
from tutor.learning.content.pack_zip import read_zip
from tutor.learning.content.plan import Plan
from tutor.presenters.dialogs import ChoicePresenter, FormPresenter, NoticePresenter, ask
from tutor.presenters.pages import Group, Item
from tutor.presenters.session import Session
from tutor.presenters.units.trouble import UNITS, attempt, trouble_with

IMPORT = msg("Import a zip")
_MOST_NAMED = 8


def export_zip(session: Session, plan: Plan | None = None) -> None:
    """With no plan, the whole pack. Raises InvalidFile or OSError."""
    pack = Pack(session.library.pack_folder)
    stem = file_stem(translator(session.voice.languages[0])(plan.title if plan else pack.title))
    told = [export(stem, ".zip", plan_zip(plan, pack) if plan else pack_zip(pack))]
    told.append(msg("Whoever gets it chooses Teacher, then Units and homework, then Import a zip."))
    if missing := [item.id for week in (plan.weeks if plan else ()) for item in week.items if item.is_missing]:
        told.append(msg("These are missing or broken, and are not in the zip: {files}", files=Listing(missing)))
    session.push(NoticePresenter(session, UNITS, told))


def ask_zip(session: Session) -> None:
    def typed(texts: Mapping[str, str]) -> Words | None:
        return trouble_with(_open, session, typed_path(texts["path"]), form) if texts["path"] else label

    label = msg("Type or paste where the zip is.")
    form = FormPresenter(session, IMPORT, {"path": label}, typed)
    found = [
        Item(path.name, partial(attempt, session, _open, session, path), str(path.parent)) for path in zips_at_hand()
    ]
    question = msg("Which zip?") if found else msg("There is no zip in Downloads, Documents or on the desktop.")
    elsewhere = Item(msg("It is somewhere else"), partial(session.push, form))
    session.push(ChoicePresenter(session, IMPORT, question, [Group([*found, elsewhere])]))


def _open(session: Session, path: Path, form: FormPresenter | None = None) -> None:
    data = read_zip(path)

    def read() -> Import:
        return Import(data, str(path), session.library.pack_folder)

    def finish(*, replacing: bool = False) -> None:
        # Read afresh, since another window may have changed the pack while the question was open.
        incoming = read()
        if not {*incoming.clashes} <= {*clashes}:
            _open(session, path)
            return
        told = incoming.carry_out(replacing=replacing)
        session.library.reload()
        broken = pack.broken if (pack := session.library.pack) else []
        session.push(NoticePresenter(session, IMPORT, [*told, *broken[:_MOST_NAMED]]))

    clashes = read().clashes
    if session.top is form:
        session.pop()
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
