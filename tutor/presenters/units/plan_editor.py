"""One plan, as its teacher sees it. Every change is saved at once."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from tutor.files.problems import InvalidFile, Problem
from tutor.files.saving import save_whole
from tutor.files.source import read_text
from tutor.files.typed_dates import read_date
from tutor.i18n import Message, Words, msg, translator
from tutor.i18n.words import APP_DOMAIN
from tutor.learning.authoring.plan_editing import PlanDraft, create_plan, delete_plan
from tutor.learning.content.plan import Plan, PlanItem
from tutor.presenters.course.course_map import TASKS
from tutor.presenters.course.homework import week_heading
from tutor.presenters.dialogs import FormPresenter, ask
from tutor.presenters.pages import Group, Item, ListPage
from tutor.presenters.session import Presenter, Session
from tutor.presenters.tiles import Action
from tutor.presenters.units.assigning import ASSIGN, AssignPresenter, assigned_note, assignments
from tutor.presenters.units.picking import PickerPresenter
from tutor.presenters.units.sharing import export_zip
from tutor.presenters.units.trouble import UNITS, attempt, trouble_with
from tutor.wording.glossary import cover_pictures

Change = Callable[[PlanDraft], object]
_NAME = msg("The unit's name")
_CHANGED = Problem(msg("This unit has just been changed or deleted somewhere else. Look at it again first."))


def ask_new_plan(session: Session, original: Plan | None = None) -> None:
    def create(title: str) -> None:
        library, draft = session.library, PlanDraft.copy_of(original) if original else PlanDraft()
        if not original:
            draft.add_week()
        plan_id = create_plan(library.pack_folder, title, draft)
        library.reload()
        for _ in range(2 if original else 1):
            session.pop()
        if plan := library.plan(plan_id):
            session.push(PlanPresenter(session, plan))

    def send(typed: dict[str, str]) -> Words | None:
        return trouble_with(create, typed["title"]) if typed["title"] else msg("Type a name.")

    texts = {"title": _said(session, msg("{title} (copy)", title=original.title))} if original else {}
    session.push(FormPresenter(session, UNITS, {"title": _NAME}, send, texts))


def _said(session: Session, words: Words) -> str:
    return translator(session.voice.languages[0])(words)


class PlanPresenter(Presenter):
    def __init__(self, session: Session, plan: Plan) -> None:
        super().__init__(session)
        self.plan = plan
        #: The file before and after each change.
        self._history: list[tuple[str, str]] = []

    def trail(self) -> Sequence[Words]:
        return [UNITS, self.plan.title]

    def _on_disk(self) -> Plan | None:
        self.session.library.reload()
        return self.session.library.plan(self.plan.id)

    def arrive(self) -> None:
        self.catch_up()

    def catch_up(self) -> bool:
        before, self.plan = self.plan, self._on_disk() or self.plan
        return self.plan != before

    def body(self) -> ListPage:
        session, plan = self.session, self.plan
        assign = Item(ASSIGN, lambda: session.push(AssignPresenter(session, plan)), assigned_note(plan, assignments()))
        copy = Item(msg("Make a copy"), partial(ask_new_plan, session, plan))
        weeks = [self._week(at) for at in range(len(plan.weeks))]
        if plan.is_shipped:
            return ListPage([Group([assign, copy]), *weeks], msg("To change this unit or give it dates, make a copy."))
        whole = [
            Item(msg("Add a week"), partial(self._try, PlanDraft.add_week)),
            *([Item(msg("Undo the last change"), partial(attempt, session, self._undo))] if self._history else []),
            assign,
            Item(msg("Export as a zip"), partial(attempt, session, export_zip, session, plan)),
            Item(msg("Rename"), self._ask_name),
            copy,
            Item(msg("Delete this unit"), partial(attempt, session, self._delete)),
        ]
        return ListPage([*weeks, Group(whole, msg("The whole unit"))], msg("Every change is saved at once."))

    def _week(self, at: int) -> Group:
        week, is_own = self.plan.weeks[at], not self.plan.is_shipped
        items = [
            Item(
                item.title,
                partial(self._ask_item, at, index) if is_own else None,
                msg("This file is missing or broken, so pupils do not see it.") if item.is_missing else "",
                status=TASKS[item.kind],
                picture=next(iter(cover_pictures(item.game) if item.game else ()), ""),
            )
            for index, item in enumerate(week.items)
        ]
        if is_own:
            items.append(Item(msg("Add lessons, scenarios or drills…"), partial(self._pick, at)))
            items.append(Item(msg("Name, due date or order…"), partial(self._ask_week, at)))
        return Group(items, week_heading(week))

    def _change(self, change: Change) -> None:
        """Weeks and items are named by position, so the file must still be the one that was shown."""
        path = self.plan.path
        if self._on_disk() != self.plan:
            raise InvalidFile(path.name, [_CHANGED])
        before = read_text(path)
        change(draft := PlanDraft(before, path.name))
        save_whole(path, draft.content)
        self._history.append((before, read_text(path)))
        self._reread()

    def _reread(self) -> None:
        self.session.library.reload(surely=True)
        self.catch_up()

    def _try(self, change: Change) -> None:
        attempt(self.session, self._change, change)

    def _save_form(self, change: Change) -> Words | None:
        if not (trouble := trouble_with(self._change, change)):
            self.session.pop()
        return trouble

    def _undo(self) -> None:
        before, after = self._history.pop()
        if read_text(self.plan.path) != after:
            self._history.clear()
            raise InvalidFile(self.plan.path.name, [_CHANGED])
        save_whole(self.plan.path, before.encode())
        self._reread()

    def _delete(self) -> None:
        delete_plan(self.plan.path)
        self.back()

    def _ask_name(self) -> None:
        def send(typed: dict[str, str]) -> Words | None:
            return (
                self._save_form(lambda draft: draft.rename(typed["title"])) if typed["title"] else msg("Type a name.")
            )

        texts = {"title": _said(self.session, self.plan.title)}
        self.session.push(FormPresenter(self.session, msg("Rename"), {"title": _NAME}, send, texts))

    def _pick(self, at: int) -> None:
        def chosen() -> Sequence[PlanItem]:
            return self.plan.weeks[at].items

        def toggle(item: PlanItem) -> None:
            if item in (items := chosen()):
                self._try(lambda draft: draft.remove_item(at, items.index(item)))
            else:
                self._try(lambda draft: draft.add_item(at, item))

        self.session.push(PickerPresenter(self.session, self.plan.weeks[at].title, chosen, toggle))

    def _ask(self, title: Words, changes: Sequence[tuple[Words, Change]], *first: tuple[Words, Action]) -> None:
        answers: list[tuple[Words, Action]] = [(label, partial(self._try, change)) for label, change in changes]
        ask(self.session, title, "", [*first, *answers])

    def _ask_week(self, at: int) -> None:
        moves = [(msg("Move earlier"), at - 1), (msg("Move later"), at + 1)]
        changes: list[tuple[Words, Change]] = [
            (label, partial(PlanDraft.move_week, week=at, to=to))
            for label, to in moves
            if 0 <= to < len(self.plan.weeks)
        ]
        changes.append((msg("Remove this week"), partial(PlanDraft.remove_week, week=at)))
        self._ask(self.plan.weeks[at].title, changes, (msg("Name and due date"), partial(self._describe_week, at)))

    def _describe_week(self, at: int) -> None:
        week = self.plan.weeks[at]
        is_numbered = isinstance(week.title, Message) and week.title.domain == APP_DOMAIN
        texts = {"due": str(week.due or ""), "title": "" if is_numbered else _said(self.session, week.title)}

        def send(typed: dict[str, str]) -> Words | None:
            due = read_date(typed["due"], date.today())
            if typed["due"] and not due:
                return msg("That is not a date. Type the month and then the day, as in 3/5, or 2027/3/5.")

            def change(draft: PlanDraft) -> None:
                # A name that was not retyped keeps its translations.
                if typed["title"] != texts["title"]:
                    draft.name_week(at, typed["title"])
                draft.set_due(at, due)

            return self._save_form(change)

        labels = {"due": msg("Due date, as month/day (optional)"), "title": msg("The week's name (optional)")}
        self.session.push(FormPresenter(self.session, week.title, labels, send, texts))

    def _ask_item(self, week: int, at: int) -> None:
        weeks, move = self.plan.weeks, partial(PlanDraft.move_item, week=week, at=at)
        moves = [(msg("Move earlier"), at - 1), (msg("Move later"), at + 1)]
        changes: list[tuple[Words, Change]] = [
            (label, partial(move, to_week=week, to=to)) for label, to in moves if 0 <= to < len(weeks[week].items)
        ]
        changes += [
            (msg("Move to {week}", week=other.title), partial(move, to_week=to, to=len(other.items)))
            for to, other in enumerate(weeks)
            if to != week
        ]
        changes.append((msg("Take out of the unit"), partial(PlanDraft.remove_item, week=week, at=at)))
        self._ask(weeks[week].items[at].title, changes)
