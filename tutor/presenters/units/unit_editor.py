"""One unit, as its teacher sees it. Every change is saved at once."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import trouble_with
from tutor.files.source import Source
from tutor.files.typed_dates import read_date
from tutor.i18n import Lines, Message, Sentences, Words, msg
from tutor.i18n.catalogue import PACK
from tutor.i18n.words import APP_DOMAIN
from tutor.learning.authoring.checks.checking import breakage
from tutor.learning.authoring.material_file import MaterialFile
from tutor.learning.authoring.unit_editing import UnitDraft, create_unit, delete_unit
from tutor.learning.content.unit import Activity, Unit, UnitItem
from tutor.learning.content.unit_file import read_unit
from tutor.learning.content.unit_order import NOTHING_TO_ASK, early_questions, has_nothing_to_ask
from tutor.presenters import routes
from tutor.presenters.course.course_map import TASKS
from tutor.presenters.course.homework import week_heading
from tutor.presenters.dialogs import FormPresenter, ask, confirm, tell
from tutor.presenters.editing import FilePresenter, versions_item
from tutor.presenters.pages.lists import Group, Item, ListPage
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Session, opens
from tutor.presenters.units.assigning import ASSIGN, assigned_note, assignments
from tutor.presenters.units.picking import PickerPresenter
from tutor.presenters.units.planning import TIMING, Change, ask_timing, class_activities, heading, other_ways, said
from tutor.presenters.units.sharing import export_zip
from tutor.presenters.units.trouble import UNITS, attempt
from tutor.wording.glossary import cover_pictures

_NAME = msg("The unit's name")
_CHANGED = Problem(msg("This unit has just been changed or deleted somewhere else. Look at it again first."))


def ask_new_unit(session: Session, original: Unit | None = None) -> None:
    def create(title: str) -> None:
        library, draft = session.library, UnitDraft.copy_of(original) if original else UnitDraft()
        if not original:
            draft.add_week()
        unit_id = create_unit(library.pack_folder, title, draft)
        library.reload()
        for _ in range(2 if original else 1):
            session.nav.pop()
        session.nav.open(routes.EditUnit(unit_id))

    def send(typed: dict[str, str]) -> Words | None:
        return trouble_with(create, typed["title"]) if typed["title"] else msg("Type a name.")

    texts = {"title": said(session, msg("{title} (copy)", title=original.title))} if original else {}
    session.nav.show(FormPresenter(session, UNITS, {"title": _NAME}, send, texts))


@opens(routes.EditUnit)
def open_unit(session: Session, unit_id: str) -> "UnitPresenter | None":
    return UnitPresenter(session, unit) if (unit := session.library.unit(unit_id)) else None


class UnitPresenter(FilePresenter[MaterialFile]):
    def __init__(self, session: Session, unit: Unit) -> None:
        """Raises InvalidFile."""
        super().__init__(session, MaterialFile(unit.path))
        self.unit = unit

    def trail(self) -> Sequence[Words]:
        return [UNITS, self.unit.title]

    def _latest(self) -> Unit | None:
        """With the changes that are not saved yet."""
        (library := self.session.library).reload()
        self.file.catch_up()
        if self.is_unsaved and (pack := library.pack):
            with suppress(InvalidFile):
                source = Source(str(self.file.path), self.file.text)
                return read_unit(source, f"{PACK}{pack.folder.resolve()}", pack.course.materials)
        return library.unit(self.unit.id)

    def arrive(self) -> None:
        self.catch_up()

    def catch_up(self) -> bool:
        before, self.unit = self.unit, self._latest() or self.unit
        return self.unit != before

    def body(self) -> ListPage:
        session, unit = self.session, self.unit
        assigned = assigned_note(unit, assignments())
        assign = Item(ASSIGN, partial(self._if_saved, session.nav.open, routes.Assign(unit.id)), assigned)
        copy = Item(msg("Make a copy"), partial(self._if_saved, ask_new_unit, session, unit))
        export = Item(msg("Export as a zip"), partial(self._if_saved, export_zip, session, unit))
        early = early_questions(unit)
        weeks = [self._week(at, early) for at in range(len(unit.weeks))]
        if unit.is_shipped:
            advice = msg("To change this unit or give it dates, make a copy.")
            return ListPage([Group([assign, export, copy]), *weeks], advice)
        whole = [
            Item(msg("Add a week"), partial(self._try, UnitDraft.add_week)),
            *([Item(msg("Undo the last change"), self._undo)] if self.file.can_undo else []),
            assign,
            export,
            Item(msg("Rename"), self._ask_name),
            copy,
            *versions_item(session, unit.path, self.restore),
            Item(msg("Delete this unit"), partial(self._if_saved, self._ask_to_delete, assigned)),
        ]
        return ListPage([*weeks, Group(whole, msg("The whole unit"))], self.assurance, self.warning)

    def _if_saved(self, action: Callable[..., object], *values: object) -> None:
        """For what reads the file, and so would leave out the changes that are waiting."""
        self.poll()
        if self.is_unsaved:
            tell(self.session, UNITS, self.warning)
        else:
            attempt(self.session, action, *values)

    def _week(self, at: int, early: Mapping[tuple[int, int], Words]) -> Group:
        week = self.unit.weeks[at]
        rows = [self._row(each, (at, index), early.get((at, index), "")) for index, each in enumerate(week.activities)]
        if not self.unit.is_shipped:
            for_class = partial(self._ask, week.title, class_activities(at))
            rows.append(Item(msg("Add lessons, scenarios or drills…"), partial(self._pick, at)))
            rows.append(Item(msg("Add joining, talk, tables or the exit check…"), for_class))
            rows.append(Item(msg("Name, due date or order…"), partial(self._ask_week, at)))
        return Group(rows, week_heading(week), week.length)

    def _row(self, activity: Activity, place: tuple[int, int], early: Words) -> Item:
        item = activity.item
        fault = breakage(activity.material) or (NOTHING_TO_ASK if has_nothing_to_ask(activity) else "")
        if activity.is_missing:
            fault = msg("This file is missing or broken, so pupils do not see it.")
        read = partial(tell, self.session, activity.title, activity.say or activity.way.label)
        return Item(
            heading(activity),
            read if self.unit.is_shipped else partial(self._ask_item, *place),
            Lines(notes) if (notes := [*filter(None, (fault, early, activity.say))]) else "",
            is_flagged=bool(fault),
            status=TASKS[item.kind] if item else "",
            picture=next(iter(cover_pictures(activity.game) if activity.game else ()), ""),
        )

    def _change(self, change: Change) -> None:
        """Weeks and items are named by position, so the file must still be the one that was shown."""
        path = self.unit.path
        if self._latest() != self.unit:
            raise InvalidFile(path.name, [_CHANGED])
        change(draft := UnitDraft(self.file.text, path.name))
        self.file.save(draft.content.decode())
        self.note_held()
        self._reread()

    def _reread(self) -> None:
        self.session.library.reload(surely=True)
        self.catch_up()

    def _try(self, change: Change) -> None:
        attempt(self.session, self._change, change)

    def _save_form(self, change: Change) -> Words | None:
        if not (trouble := trouble_with(self._change, change)):
            self.session.nav.pop()
        return trouble

    def _undo(self) -> None:
        self.file.catch_up()
        if self.file.can_undo:
            self.undo()
        else:
            tell(self.session, UNITS, _CHANGED)
        self._reread()

    def _ask_to_delete(self, assigned: Words) -> None:
        if assigned:
            question = Sentences([assigned, msg("Those pupils would no longer get it.")])
            delete = partial(attempt, self.session, self._delete)
            confirm(self.session, msg("Delete this unit"), question, msg("Delete it anyway"), delete)
        else:
            self._delete()

    def _delete(self) -> None:
        delete_unit(self.unit.path)
        self.back()

    def _ask_name(self) -> None:
        def send(typed: dict[str, str]) -> Words | None:
            return (
                self._save_form(lambda draft: draft.rename(typed["title"])) if typed["title"] else msg("Type a name.")
            )

        texts = {"title": said(self.session, self.unit.title)}
        self.session.nav.show(FormPresenter(self.session, msg("Rename"), {"title": _NAME}, send, texts))

    def _pick(self, at: int) -> None:
        def chosen() -> Sequence[UnitItem]:
            return self.unit.weeks[at].items

        def toggle(item: UnitItem) -> None:
            if item in (items := [each.item for each in self.unit.weeks[at].activities]):
                self._try(lambda draft: draft.remove_item(at, items.index(item)))
            else:
                self._try(lambda draft: draft.add_item(at, item))

        self.session.nav.show(PickerPresenter(self.session, self.unit.weeks[at].title, chosen, toggle))

    def _ask(self, title: Words, changes: Sequence[tuple[Words, Change]], *first: tuple[Words, Action]) -> None:
        answers: list[tuple[Words, Action]] = [(label, partial(self._try, change)) for label, change in changes]
        ask(self.session, title, "", [*first, *answers])

    def _ask_week(self, at: int) -> None:
        moves = [(msg("Move earlier"), at - 1), (msg("Move later"), at + 1)]
        changes: list[tuple[Words, Change]] = [
            (label, partial(UnitDraft.move_week, week=at, to=to))
            for label, to in moves
            if 0 <= to < len(self.unit.weeks)
        ]
        changes.append((msg("Remove this week"), partial(UnitDraft.remove_week, week=at)))
        self._ask(self.unit.weeks[at].title, changes, (msg("Name and due date"), partial(self._describe_week, at)))

    def _describe_week(self, at: int) -> None:
        week = self.unit.weeks[at]
        is_numbered = isinstance(week.title, Message) and week.title.domain == APP_DOMAIN
        texts = {"due": str(week.due or ""), "title": "" if is_numbered else said(self.session, week.title)}

        def send(typed: dict[str, str]) -> Words | None:
            due = read_date(typed["due"], date.today())
            if typed["due"] and not due:
                return msg("That is not a date. Type the month and then the day, as in 3/5, or 2027/3/5.")

            def change(draft: UnitDraft) -> None:
                # A name that was not retyped keeps its translations.
                if typed["title"] != texts["title"]:
                    draft.name_week(at, typed["title"])
                draft.set_due(at, due)

            return self._save_form(change)

        labels = {"due": msg("Due date, as month/day (optional)"), "title": msg("The week's name (optional)")}
        self.session.nav.show(FormPresenter(self.session, week.title, labels, send, texts))

    def _ask_item(self, week: int, at: int) -> None:
        weeks, move = self.unit.weeks, partial(UnitDraft.move_item, week=week, at=at)
        moves = [(msg("Move earlier"), at - 1), (msg("Move later"), at + 1)]
        changes: list[tuple[Words, Change]] = [
            (label, partial(move, to_week=week, to=to)) for label, to in moves if 0 <= to < len(weeks[week].activities)
        ]
        changes += [
            (msg("Move to {week}", week=other.title), partial(move, to_week=to, to=len(other.activities)))
            for to, other in enumerate(weeks)
            if to != week
        ]
        changes.append((msg("Take out of the unit"), partial(UnitDraft.remove_item, week=week, at=at)))
        activity = weeks[week].activities[at]
        timing = partial(ask_timing, self.session, activity, week, at, self._save_form)
        self._ask(activity.title, [*other_ways(activity, week, at), *changes], (TIMING, timing))
