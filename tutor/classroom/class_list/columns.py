"""Where in a sheet the seat numbers and the names are: by their headings, or else by what the columns hold."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from tutor.classroom.class_list.cells import Rows
from tutor.classroom.roster import MOST_PUPILS
from tutor.classroom.seats import seat_of
from tutor.i18n import Listing, Words, msg

#: The surer first: beside 座號, a column headed No. only counts the rows.
_SEAT_HEADINGS = (
    re.compile(r"(學生)?座位?(號|号|號碼|編號)[a-z]*|座位|seat(no|num|number)?s?(座號)?"),
    re.compile(r"號碼?|編號|序號|no|number|#"),
)
_NAME_HEADING = re.compile(r"(學生|学生|中文)?(姓名|名字)[a-z]*|學生|(student|pupil|full)?s?name(姓名)?|student|pupil")
_NOT_A_NAME = re.compile(r".*\d.*|[男女][生性]?|[mf]|(fe)?male|boy|girl|.*年.{0,9}班|", re.I)
#: With no headings, a column that goes higher than this is likelier to be marks than the class's second half.
_LAST_SEAT_OF_BLOCKS = 60
NO_SEATS = msg('No seat numbers were found. Put them in one column, with the heading "Seat".')


class Unclear(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


class Block(NamedTuple):
    """A printed list often has two of these side by side."""

    seats: int
    names: int | None


def cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def seat_in(text: str) -> int | None:
    """A spreadsheet may write 7 as 7.0, as '07 or as ="07"."""
    return None if text.startswith("-") else seat_of(re.sub(r"""^[='"]+|"$|[.,]0+$""", "", text)) or None


def _is(heading: re.Pattern[str], text: str) -> bool:
    return bool(heading.fullmatch(re.sub(r"[^\w#]|_", "", text.casefold())))


def is_heading(text: str) -> bool:
    return any(_is(heading, text) for heading in (*_SEAT_HEADINGS, _NAME_HEADING))


def layout(rows: Rows) -> tuple[int, list[Block]]:
    """The index of the first row that may be a pupil's, and the blocks. Raises Unclear."""
    for heading in _SEAT_HEADINGS:
        for at, row in enumerate(rows):
            if seats := [column for column, text in enumerate(row) if _is(heading, text)]:
                return _headed(rows, at, seats)
    if any(_is(_NAME_HEADING, text) for row in rows for text in row):
        raise Unclear(NO_SEATS)
    return _unheaded(rows)


def _headed(rows: Rows, at: int, seats: Sequence[int]) -> tuple[int, list[Block]]:
    # Two pages' worth may have been pasted, the first without its headings.
    above = [seat_in(cell(row, seats[0])) for row in rows[:at]]
    start = next((row for row in range(at) if above[row : row + 2] == [1, 2]), at + 1)
    return start, _blocks(seats, len(rows[at]), lambda _, column: _is(_NAME_HEADING, rows[at][column]))


def _unheaded(rows: Rows) -> tuple[int, list[Block]]:
    width = max(map(len, rows), default=0)
    seats = _seat_columns({column: _numbers(rows, column) for column in range(width)})

    def has_names(beside: int, column: int) -> bool:
        texts = [cell(row, column) for row in rows if seat_in(cell(row, beside))]
        return 2 * len({text for text in texts if not _NOT_A_NAME.fullmatch(text)}) > len(texts)

    start = next(at for at, row in enumerate(rows) if any(seat_in(cell(row, column)) for column in seats))
    return start, _blocks(seats, width, has_names)


def _numbers(rows: Rows, column: int) -> list[int]:
    """None of them, unless most that the column holds could be seats."""
    seats = [seat_in(text) for row in rows if (text := cell(row, column))]
    small = [seat for seat in seats if seat and seat <= MOST_PUPILS]
    return small if 2 * len(small) >= len(seats) else []


def _seat_columns(numbers: dict[int, list[int]]) -> list[int]:
    """A year, a class or a sex repeats itself, as seats do not."""
    filled = {column: each for column, each in numbers.items() if each}
    if not filled:
        raise Unclear(NO_SEATS)
    varied = {column: each for column, each in filled.items() if 2 * len({*each}) > len(each)}
    first, *others = varied.values() or [[]]
    if all(each == first for each in others):
        return [next(iter(varied), max(filled, key=lambda column: len({*filled[column]})))]
    together = [*chain(*varied.values())]
    # One doubled seat does not hide that they are blocks, and is named later.
    are_apart = len(together) - len({*together}) <= 1 and max(together) <= _LAST_SEAT_OF_BLOCKS
    if are_apart and all(each == sorted(each) for each in varied.values()):
        return [*varied]
    why = msg(
        'Columns {columns} could each be the seat numbers. Put the heading "Seat" above the right one.',
        columns=Listing([str(column + 1) for column in varied]),
    )
    raise Unclear(why)


def _blocks(seats: Sequence[int], width: int, has_names: Callable[[int, int], bool]) -> list[Block]:
    """Each block has its names on the same side of its seats."""

    def nearest(seat: int, columns: range) -> Block:
        return Block(seat, next((column for column in columns if has_names(seat, column)), None))

    after = [nearest(seat, range(seat + 1, end)) for seat, end in zip(seats, [*seats[1:], width], strict=True)]
    before = [nearest(seat, range(seat - 1, end, -1)) for seat, end in zip(seats, [-1, *seats], strict=False)]
    return max(after, before, key=lambda blocks: sum(block.names is not None for block in blocks))
