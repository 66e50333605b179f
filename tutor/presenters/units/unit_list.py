"""All the units: the teacher's, ours, and those that were deleted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tutor.files.problems import InvalidFile
from tutor.i18n import Sentences, Words, msg
from tutor.learning.authoring.checks.checking import breakage
from tutor.learning.authoring.summaries import summary
from tutor.learning.authoring.unit_editing import delete_unit, deleted_units, restore_unit
from tutor.learning.authoring.versions import Version
from tutor.learning.content.unit import is_unit_file
from tutor.presenters import routes
from tutor.presenters.dialogs import CANCEL, ChoicePresenter
from tutor.presenters.editing import versions_item, when_words
from tutor.presenters.pages.lists import Group, Item, ListPage, Row
from tutor.presenters.session import Presenter, opens
from tutor.presenters.units.assigning import assigned_note, assignments
from tutor.presenters.units.sharing import export_zip, import_item
from tutor.presenters.units.trouble import UNITS, attempt
from tutor.presenters.units.unit_editor import ask_new_unit


@opens(routes.Units)
class UnitsPresenter(Presenter):
    def trail(self) -> Sequence[Words]:
        return [msg("Teacher"), UNITS]

    def body(self) -> ListPage:
        session, library, classes = self.session, self.session.library, assignments()
        library.reload()
        own: list[Item] = []
        ours: list[Item] = []
        for unit in library.units():
            size = msg("Things to do: {count}.", count=len(unit.items))
            is_broken = any(breakage(each.material) for each in unit.items)
            broken = msg("A scenario in it has a step that does not work.") if is_broken else ""
            note = Sentences([size, assigned_note(unit, classes), broken])
            item = Item(
                unit.title,
                partial(attempt, session, session.nav.open, routes.EditUnit(unit.id)),
                note,
                is_flagged=is_broken,
            )
            (ours if unit.is_shipped else own).append(item)
        pack = library.pack
        own += [self._broken(error) for error in (pack.broken if pack else ()) if is_unit_file(error.file)]
        sharing: list[Row] = [import_item(session)]
        if pack and (pack.has_materials or pack.unit_files):
            sharing.append(
                Item(msg("Export everything of mine as a zip"), partial(attempt, session, export_zip, session))
            )
        groups = [
            Group([Item(msg("A new unit"), partial(ask_new_unit, session), is_main=True), *own]),
            Group(ours, msg("Ready-made units")),
            Group(sharing, msg("Sharing")),
            Group([self._deleted(each) for each in deleted_units(library.pack_folder)], msg("Deleted units")),
        ]
        advice = msg("A unit is lessons, scenarios and drills, week by week.")
        return ListPage([group for group in groups if group.items], library.refusal or advice)

    def _broken(self, error: InvalidFile) -> Item:
        path = Path(error.file)
        delete = partial(attempt, self.session, delete_unit, path)
        answers = [CANCEL, *versions_item(self.session, path), Item(msg("Delete this unit"), delete)]
        choice = ChoicePresenter(self.session, UNITS, error, [Group(answers)])
        return Item(path.name, partial(self.session.nav.show, choice), error.problems[0])

    def _deleted(self, version: Version) -> Item:
        folder = self.session.library.pack_folder
        title, _ = summary(version.path, folder / version.path.name)
        restore = partial(attempt, self.session, restore_unit, folder, version.path)
        return Item(msg("Bring back {title}", title=title), restore, when_words(version))
