"""All the plans: the teacher's, ours, and those that were deleted."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.i18n import Sentences, Words, msg
from tutor.i18n.catalogue import PACK
from tutor.learning.authoring.plan_editing import delete_plan, deleted_plans, restore_plan, stem_of
from tutor.learning.content.plan import is_plan_file
from tutor.learning.content.plan_file import load_plan
from tutor.presenters.dialogs import confirm
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.units.assigning import assigned_note, assignments
from tutor.presenters.units.plan_editor import PlanPresenter, ask_new_plan
from tutor.presenters.units.sharing import export_zip, import_item
from tutor.presenters.units.trouble import UNITS, attempt


class PlansPresenter(Presenter):
    def trail(self) -> Sequence[Words]:
        return [msg("Teacher"), UNITS]

    def body(self) -> ListPage:
        session, library, classes = self.session, self.session.library, assignments()
        library.reload()
        own: list[Item] = []
        ours: list[Item] = []
        for plan in library.plans():
            size = msg("Things to do: {count}.", count=len(plan.items))
            note = Sentences([size, assigned_note(plan, classes)])
            item = Item(plan.title, partial(session.push, PlanPresenter(session, plan)), note)
            (ours if plan.is_shipped else own).append(item)
        pack = library.pack
        own += [self._broken(error) for error in (pack.broken if pack else ()) if is_plan_file(error.file)]
        sharing = [import_item(session)]
        if pack and (pack.has_units or pack.plan_files):
            sharing.append(
                Item(msg("Export everything of mine as a zip"), partial(attempt, session, export_zip, session))
            )
        groups = [
            Group([Item(msg("A new unit"), partial(ask_new_plan, session), is_main=True), *own]),
            Group(ours, msg("Ready-made units")),
            Group(sharing, msg("Sharing")),
            Group([self._deleted(path) for path in deleted_plans(library.pack_folder)], msg("Deleted units")),
        ]
        advice = msg("A unit is lessons, scenarios and drills, week by week.")
        return ListPage([group for group in groups if group.items], library.refusal or advice)

    def _broken(self, error: InvalidFile) -> Item:
        path = Path(error.file)
        delete = partial(attempt, self.session, delete_plan, path)
        ask = partial(confirm, self.session, UNITS, error, msg("Delete this unit"), delete)
        return Item(path.name, ask, error.problems[0])

    def _deleted(self, path: Path) -> Item:
        folder = self.session.library.pack_folder
        title: Words = stem_of(path)
        with suppress(InvalidFile):
            title = load_plan(path, f"{PACK}{folder.resolve()}").title
        return Item(msg("Bring back {title}", title=title), partial(attempt, self.session, restore_plan, folder, path))


def open_plans(session: Session) -> PlansPresenter | None:
    return None if session.is_pupil else PlansPresenter(session)
