"""The pupils in a list. Whatever could be a pupil and cannot be read is named, with its row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.classroom.class_list.cells import TOO_MUCH, Rows, rows_in, sheets_in
from tutor.classroom.class_list.columns import NO_SEATS, Block, Unclear, cell, is_heading, layout, seat_in
from tutor.classroom.roster import CLASS_FULL, MOST_PUPILS
from tutor.files.given import Given
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import excerpt, fold
from tutor.files.zipping import refusal
from tutor.i18n import Listing, Words, msg

LONGEST_PASTE, LONGEST_NAME, MOST_FAULTS = 100_000, 40, 3
#: How the lines under a list begin. The number after a total may fall in the seats' column.
_TOTAL = re.compile(r"[合總小共] ?計|共 ?\d|.{0,2}人數|(total|sum|count)\b", re.I)
_FOOTER = re.compile(rf"{_TOTAL.pattern}|[男女]生?[ :]*\d|[男女]生:?$|導師|老師|備?註|製表|(teacher|notes?)\b", re.I)
#: Anything longer in the seats' column, with no name beside it, is a title or a remark.
_LONGEST_SLIP_OF_THE_PEN = 4


class ClassList(NamedTuple):
    #: By seat, in order. All are empty if the list has no names.
    names: Mapping[int, str]
    #: Seats with no name in a list that has names, as on a form that is numbered in advance.
    vacant: Sequence[int] = ()

    @property
    def has_names(self) -> bool:
        return any(self.names.values())


class _Entry(NamedTuple):
    row: int
    typed: str
    name: str


def read_pasted(text: str) -> ClassList:
    """One that fills its box may have been cut short. Raises InvalidFile."""
    if len(text) >= LONGEST_PASTE:
        raise refusal("", TOO_MUCH)
    return _read(rows_in(text, ""), "")


def read_file(given: Given, class_name: str) -> ClassList:
    """Of a workbook with several classes, it reads the sheet that is named after this one. Raises InvalidFile."""
    sheets = sheets_in(given.read(), given.name)
    sheets = {title: rows for title, rows in sheets.items() if fold(title) == fold(class_name)} or sheets
    lists, errors = {}, {}
    for title, rows in sheets.items():
        try:
            lists[title] = _read(rows, given.name)
        except InvalidFile as error:
            if error.problems != [Problem(NO_SEATS)]:
                errors[title] = error
    first = next(iter(lists.values()), None)
    if len(titles := [*lists, *errors]) > 1 and (errors or any(each != first for each in lists.values())):
        why = msg(
            'Several sheets have a list: {sheets}. Paste the right one, or rename its sheet "{name}".',
            sheets=Listing(titles),
            name=class_name,
        )
        raise refusal(given.name, why)
    if first is None:
        raise next(iter(errors.values()), refusal(given.name, NO_SEATS))
    return first


def _read(rows: Rows, file: str) -> ClassList:
    try:
        entries = list(_entries(rows, *layout(rows)))
    except Unclear as error:
        raise refusal(file, error.why) from None
    if faults := _faults(entries):
        raise InvalidFile(file, list(map(Problem, faults)))
    names = dict(sorted((seat_in(each.typed) or 0, excerpt(each.name, LONGEST_NAME)) for each in entries))
    vacant = [seat for seat, name in names.items() if not name] if any(names.values()) else []
    if not 0 < len(names) - len(vacant) <= MOST_PUPILS:
        raise refusal(file, CLASS_FULL if names else NO_SEATS)
    return ClassList({seat: name for seat, name in names.items() if seat not in vacant}, vacant)


def _entries(rows: Rows, start: int, blocks: Sequence[Block]) -> Iterator[_Entry]:
    for number, row in enumerate(rows[start:], start + 1):
        for block in blocks:
            typed, name = cell(row, block.seats), cell(row, block.names)
            if seat_in(typed):
                is_pupil = not any(map(_TOTAL.match, [name] if name else row[: block.seats]))
            elif any(is_heading(text) or _FOOTER.match(text) for text in (typed, name)):
                is_pupil = False
            else:
                is_pupil = (bool(name) and not name[0].isdecimal()) or 0 < len(typed) <= _LONGEST_SLIP_OF_THE_PEN
            if is_pupil:
                yield _Entry(number, typed, name)


def _faults(entries: Sequence[_Entry]) -> list[Words]:
    faults: list[Words] = []
    rows: dict[int, list[str]] = {}
    for row, typed, name in entries:
        if seat := seat_in(typed):
            rows.setdefault(seat, []).append(str(row))
        elif typed:
            faults.append(msg('Row {row}: "{typed}" is not a seat number.', row=row, typed=excerpt(typed, 20)))
        else:
            faults.append(msg('Row {row}: "{name}" has no seat number.', row=row, name=excerpt(name, 20)))
    doubled = [
        msg("Seat {seat} is there more than once, in rows {rows}.", seat=str(seat), rows=Listing(each[:MOST_FAULTS]))
        for seat, each in rows.items()
        if len(each) > 1
    ]
    several = msg("More seats are doubled too. If the list has several classes, paste only this one's rows.")
    return [*faults[:MOST_FAULTS], *doubled[:MOST_FAULTS], *[several] * (len(doubled) > MOST_FAULTS)]
