"""A page of sign-in slips to cut out. The address and the class code change with each lesson, so neither is on it."""

from collections.abc import Sequence

from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.printing.rendering import render
from tutor.classroom.roster import Roster
from tutor.i18n import msg


def slips_page(roster: Roster, languages: Sequence[str]) -> str:
    pins, names, listed = Enrolment(roster).slips(), roster.names(), roster.listed()
    words = {
        "title": msg("Sign-in slips"),
        "app": msg("Tabletop Tutor"),
        "seat": msg("Seat number"),
        "pin": msg("PIN"),
        "scan": msg("Scan the QR code on your teacher's screen."),
        "type": msg("Type the class code from that screen, then these two numbers."),
        "keep": msg("Keep this slip for every lesson, and show it to nobody."),
    }
    slips = [
        (each.name, names.get(each.id, ""), pins[each.id]) for each in roster.pupils() if each.id in listed & {*pins}
    ]
    return render("slips.html", languages, words=words, class_name=roster.name, slips=slips)
