"""Looking after one pupil: a forgotten PIN, and deleting."""

from functools import partial

from tutor.classroom.roster import Pupil, ticket_words
from tutor.i18n import msg
from tutor.presenters.dialogs import ask, choose_from, confirm, tell
from tutor.presenters.pages.lists import Item
from tutor.presenters.teacher.classes.open_class import OpenClass


def choose_pupil(live: OpenClass) -> None:
    if pupils := live.roster.pupils():
        tickets, note = live.roster.tickets(), msg("Needs a one-time PIN to join.")
        items = [
            Item(each.called, live.guarded(partial(_manage, live, each)), note if each.id in tickets else "")
            for each in pupils
        ]
        choose_from(live.session, live.name, msg("Which pupil?"), items)
    else:
        tell(live.session, live.name, msg("Nobody has joined yet."))


def _manage(live: OpenClass, pupil: Pupil) -> None:
    def reset_pin() -> None:
        live.roster.reset_pin(pupil)
        _manage(live, pupil)

    label = msg("Delete this pupil")
    warning = msg("All the work of {name} will be deleted for good.", name=pupil.called)
    delete = live.guarded(partial(live.roster.delete_pupil, pupil))
    ticket = live.roster.tickets().get(pupil.id)
    answers = [
        (msg("Back"), live.guarded(partial(choose_pupil, live))),
        (msg("Reset the PIN, and get a one-time PIN"), live.guarded(reset_pin)),
        (label, partial(confirm, live.session, live.name, warning, label, delete)),
    ]
    ask(live.session, live.name, ticket_words(pupil, ticket) if ticket else pupil.called, answers)
