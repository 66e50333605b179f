"""`tabletop-tutor report`."""

from argparse import Namespace
from pathlib import Path

from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Roster
from tutor.cli.common import AddArgument, UsageError, add_class_flag, pack_of, write_file
from tutor.files.reading import unknown
from tutor.files.typed_text import fold
from tutor.i18n import msg
from tutor.learning.content.unit_file import shipped_units

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add("--csv", type=Path, metavar="FILE", help=msg("save it for a spreadsheet"))
    add_class_flag(add)


def run(options: Namespace) -> int:
    say, rosters, pack = options.say, Roster.all(), pack_of(options, or_usual=True)
    if not rosters:
        raise UsageError(
            msg("No class has been run yet. Start one from the Teacher menu, or with: tabletop-tutor serve")
        )
    named = [roster for roster in rosters if not options.class_name or fold(roster.name) == fold(options.class_name)]
    if not named:
        raise UsageError(unknown(options.class_name, [roster.name for roster in rosters]))
    units = (*(pack.units if pack else ()), *shipped_units())
    unit = next((unit for unit in units if unit.id == named[0].unit_id), None)
    report = Report(named[0], [pack.course] if pack else [], unit)
    if options.csv:
        write_file(options.csv, report.as_csv(say), say)
        return 0
    print(say(named[0].name))
    for heading, lines in report.sections():
        print(f"\n{say(heading)}", *(f"  {say(line)}" for line in lines), sep="\n")
    return 0
