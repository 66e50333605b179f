"""`tabletop-tutor roster`."""

from argparse import Namespace
from pathlib import Path

from tutor.classroom.class_list.cells import MOST_BYTES
from tutor.classroom.class_list.enrolment import Enrolment
from tutor.classroom.class_list.reading import read_file
from tutor.classroom.roster import Roster
from tutor.cli.common import AddArgument, add_class_flag
from tutor.files.given import on_disk
from tutor.i18n import msg


def add_arguments(add: AddArgument) -> None:
    add("file", type=Path, metavar="FILE", help=msg("an .xlsx or CSV file with a column of seat numbers"))
    add_class_flag(add)
    add("--names", action="store_true", help=msg("keep the pupils' names too, for the teacher's screens and reports"))


def run(options: Namespace) -> int:
    say = options.say
    name = (options.class_name or "").strip() or next((each.name for each in Roster.all()), say(msg("My class")))
    found = read_file(on_disk(options.file, MOST_BYTES), name)
    roster = Roster.named(name)
    print(*map(say, [roster.name, *Enrolment(roster).take(found, keeps_names=options.names)]), sep="\n")
    return 0
