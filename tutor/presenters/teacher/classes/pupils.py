"""A class's pupils: the list, the slips, who has not joined, and looking after each one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tutor.classroom.class_list.cells import MOST_BYTES
from tutor.classroom.class_list.enrolment import Enrolment, summary
from tutor.classroom.class_list.reading import LONGEST_PASTE, ClassList, read_file, read_pasted
from tutor.classroom.printing.slips import slips_page
from tutor.classroom.roster import Pupil, ticket_words
from tutor.files.given import Given
from tutor.files.problems import InvalidFile
from tutor.files.saving import trouble_with
from tutor.i18n import Lines, Listing, Sentences, Words, msg
from tutor.presenters import routes
from tutor.presenters.choosing_files import file_item
from tutor.presenters.dialogs import FormPresenter, ask, confirm
from tutor.presenters.pages.lists import FilesWanted, Group, Item, ListPage, Option, Row
from tutor.presenters.pages.replies import RowReplies
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Presenter, Session, opens
from tutor.presenters.teacher.classes.open_class import OpenClass

_PASTE, _WITHDRAW, _FORGET = msg("Paste the class list"), msg("Stop using the slips"), msg("Forget the names")
#: An .xls is offered so that she is told what to do with it.
_LIST_FILES = ".xlsx,.xls,.csv,.txt"


class _Class(NamedTuple):
    pupils: Sequence[Pupil]
    listed: set[str]
    not_joined: Sequence[Pupil]
    names: Mapping[str, str]
    tickets: Mapping[str, str]
    slips: Mapping[str, str]
    is_closed: bool


class PupilsPresenter(Presenter):
    def __init__(self, session: Session, live: OpenClass) -> None:
        super().__init__(session)
        self._live, self._roster, self._enrolment = live, live.roster, Enrolment(live.roster)
        self._replies = RowReplies()
        self._news: Words = ""
        self._problem: Words = ""
        self._shown = self._read()

    def _read(self) -> _Class:
        roster, enrolment = self._roster, self._enrolment
        missing = roster.not_joined() if self._live.server else []
        pins = roster.tickets(), enrolment.slips()
        return _Class(roster.pupils(), roster.listed(), missing, roster.names(), *pins, enrolment.is_closed)

    def _refresh(self) -> None:
        self._shown = self._read()

    def poll(self) -> bool:
        before = self._shown
        return self is self.session.top and not trouble_with(self._refresh) and self._shown != before

    def trail(self) -> Sequence[Words]:
        return [*self._live.trail(), msg("Pupil list")]

    def body(self) -> ListPage:
        problem = trouble_with(self._refresh) or self._problem
        now = self._shown
        listed = [each for each in now.pupils if each.id in now.listed and each not in now.not_joined]
        others = [each for each in now.pupils if each.id not in now.listed]
        groups = [
            self._group(now.not_joined, msg("Not joined yet: {count}", count=len(now.not_joined))),
            self._group(
                listed,
                msg("Joined: {count}", count=len(listed))
                if self._live.server
                else msg("On the list: {count}", count=len(listed)),
            ),
            self._group(others, msg("Not on the list") if now.listed else msg("Pupil list")),
        ]
        # In a lesson, it is a pupil that she has come for.
        groups.insert(
            len(groups) if self._live.server else 0,
            Group(self._list_rows(), msg("Class list") if self._live.server else ""),
        )
        advice = "" if now.pupils else msg("Nobody has joined yet. With a class list, you can see who is missing.")
        return self._replies.placed(ListPage([each for each in groups if each.rows], advice, problem), self._news)

    def _list_rows(self) -> list[Row]:
        now, enrolment = self._shown, self._enrolment
        note = msg("Everyone's work is kept.") if now.pupils else msg("Seat numbers alone are enough.")
        wanted = FilesWanted(_LIST_FILES, MOST_BYTES, lambda given: self._do(self._take_file, given[0]))
        rows: list[Row] = [
            Item(_PASTE, self._ask_for_rows, note, is_main=not now.listed),
            file_item(self.session, msg("Choose the class list's file"), wanted, msg("From Excel: .xlsx or CSV.")),
        ]
        if now.listed:
            about = (
                msg("Slips you have handed out stay right.")
                if now.slips
                else msg("Pupils will need them to join. Without slips, they make up a PIN.")
            )
            close = Item(
                msg("Only those on the list may join"), partial(self._do, enrolment.set_closed, not now.is_closed)
            )
            rows += [
                Item(msg("Print sign-in slips"), partial(self._do, self._print), about),
                Option(close, now.is_closed),
            ]
        if now.slips:
            why = msg("Those who have joined keep their PIN. The others will make one up.")
            rows.append(Item(_WITHDRAW, partial(self._confirm, why, _WITHDRAW, enrolment.withdraw_slips)))
        if now.names:
            why = msg("Only the names are deleted. The seat numbers and the work stay.")
            rows.append(Item(_FORGET, partial(self._confirm, why, _FORGET, enrolment.forget_names)))
        return rows

    def _group(self, pupils: Sequence[Pupil], title: Words) -> Group:
        now, note = self._shown, msg("Needs a one-time PIN to join.")
        waiting = {*now.tickets} - {*now.slips}
        rows = [
            Item(each.named(now.names), partial(self._do, self._manage, each), note if each.id in waiting else "")
            for each in pupils
        ]
        return Group(rows, title)

    def _do(self, action: Callable[..., object], *values: object) -> None:
        self._news = ""
        self._problem = trouble_with(action, *values) or ""

    def _confirm(self, question: Words, yes: Words, action: Action) -> None:
        confirm(self.session, self._live.name, question, yes, partial(self._do, action))

    def _ask_for_rows(self) -> None:
        def take(typed: Mapping[str, str]) -> Words | None:
            try:
                found = read_pasted(typed["rows"])
            except InvalidFile as error:
                return Lines([problem.what for problem in error.problems])
            self.session.nav.pop()
            self._do(self._offer, found)
            return None

        label = {"rows": msg("Copy the rows in your spreadsheet, and paste them here.")}
        form = FormPresenter(
            self.session, _PASTE, label, take, longest=LONGEST_PASTE, button=msg("Read the list"), takes_rows=True
        )
        self.session.nav.show(form)

    def _take_file(self, given: Given) -> None:
        self._offer(read_file(given, self._live.name))

    def _offer(self, found: ClassList) -> None:
        def take(keeps_names: bool) -> None:
            self._replies = RowReplies()
            self._news = Sentences(self._enrolment.take(found, keeps_names=keeps_names))

        if not found.has_names:
            take(False)
            return
        question = msg(
            "Keep their names too, such as {names}? They would show in your pupil list and reports, and on the slips.",
            names=Listing([*found.names.values()][:2]),
        )
        answers = [
            (msg("Seat numbers only"), partial(self._do, take, False)),
            (msg("Keep the names too"), partial(self._do, take, True)),
            (msg("Cancel"), None),
        ]
        ask(self.session, self._live.name, Sentences([*summary(found), question]), answers)

    def _print(self) -> None:
        self._enrolment.give_slips()
        page = slips_page(self._roster, self.session.voice.languages).encode()
        how = msg("Open the file in a browser, and print it from there.")
        self._news = Lines(self.session.give("sign-in-slips", ".html", page, then=[how]))

    def _manage(self, pupil: Pupil) -> None:
        def reset_pin() -> None:
            self._roster.reset_pin(pupil)
            self._manage(pupil)

        now, delete = self._read(), msg("Delete this pupil")
        warning = msg("All the work of {name} will be deleted for good.", name=pupil.named(now.names))
        admit = msg("Put them on the list"), partial(self._do, self._enrolment.put_on_list, pupil)
        answers = [
            (msg("Back"), None),
            *([admit] if now.listed and pupil.id not in now.listed else []),
            (msg("Reset the PIN, and get a one-time PIN"), partial(self._do, reset_pin)),
            (delete, partial(self._confirm, warning, delete, partial(self._roster.delete_pupil, pupil))),
        ]
        about = pupil.named(now.names)
        if slip := now.slips.get(pupil.id):
            about = msg("The PIN on the slip of {name} is {pin}. Tell only them.", name=about, pin=slip)
        elif ticket := now.tickets.get(pupil.id):
            about = ticket_words(pupil, ticket)
        ask(self.session, self._live.name, about, answers)


@opens(routes.Pupils)
def open_pupils(session: Session) -> PupilsPresenter | None:
    return PupilsPresenter(session, live) if (live := session.nav.nearest(OpenClass)) else None
