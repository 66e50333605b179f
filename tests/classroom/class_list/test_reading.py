"""However a list was typed or saved, it gives the same class or a message that names the cause."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.classroom.class_list.lists import NAMES, PASTED, given, workbook
from tests.support import EN
from tutor.classroom.class_list.cells import MOST_BYTES
from tutor.classroom.class_list.reading import LONGEST_PASTE, ClassList, read_file, read_pasted
from tutor.files.problems import InvalidFile

ROWS = [["座號", "姓名"], *map(list, NAMES.items())]
BLOCKS = "1,王小明,,21,林美玲\n2,許功蓋,,22,歐陽娜\n3,Amy Chen,,,\n"


def lines(pattern):
    rows = enumerate(NAMES.items())
    return "".join(
        pattern.format(seat=seat, name=name, row=at + 1, id=110230 + at, sex="男女"[seat > 20]) + "\n"
        for at, (seat, name) in rows
    )


def why(read, *values):
    with pytest.raises(InvalidFile) as refused:
        read(*values)
    return " ".join(EN(problem.what) for problem in refused.value.problems)


@pytest.mark.parametrize(
    "text",
    [
        PASTED,
        PASTED.replace("\n", "\r\n\r\n"),
        PASTED.replace("\t", "，").translate(str.maketrans("0123", "０１２３")),
        f"快樂國小 113 學年度, 三年一班\n\n{PASTED}\n合計\t5 人\n導師：陳老師\n",
        "班級,學號,姓　名,性別,座 號\n" + lines("301,{id},{name},{sex},{seat:02}") + "合計,,,,5",
        "序號;座號;姓名;家長姓名\n" + lines("{row};{seat}.0;{name};王大明"),
        "Seat No.,Student name\n" + lines('="{seat:02}","{name}"'),
        lines("{seat}\t{name}"),
        lines("\t{name}\t{seat}號"),
        "三年一班\n" + lines("3,1,{id},{seat},{sex},{name}"),
        "3 年 1 班\n" + lines("{seat}. {name} {sex}"),
        lines("{name} {seat}"),
        "班級,1\n性別,座號,姓名\n" + lines("{sex}生,{seat},{name}"),
        BLOCKS,
        f"座號,姓名,,座號,姓名\n{BLOCKS}",
        "姓名,座號,姓名,座號\n王小明,1,林美玲,21\n許功蓋,2,歐陽娜,22\nAmy Chen,3,合計,5",
        PASTED.replace("21\t", "座號\t姓名\n21\t"),
    ],
)
def test_every_way_of_laying_out_a_list_gives_the_same_class(text):
    assert read_pasted(text) == ClassList(NAMES, [])


@pytest.mark.parametrize(
    "text", ["座號\n1\n2\n3", "01\n\n02\n03\n", "1,2,3", "1 2 3", "1、2、3", "男生,3\n女生,1\n男生,2"]
)
def test_seat_numbers_alone_are_enough(text):
    assert read_pasted(text).names == {1: "", 2: "", 3: ""}


def test_a_seat_that_is_numbered_in_advance_is_left_out():
    assert read_pasted(f"{PASTED}23\t\n24") == ClassList(NAMES, [23, 24])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp950", "utf-16"])
def test_text_is_read_however_excel_saved_it(encoding):
    assert read_file(given(PASTED.replace("\n", "\r\n").encode(encoding)), "3A").names == NAMES


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"名單\n\n{PASTED}02\t張三", "Seat 2 is there more than once, in rows 5 and 9."),
        (BLOCKS.replace("21", "2"), "Seat 2 is there more than once, in rows 1 and 2."),
        ("1\n1", "Seat 1 is there more than once"),
        (PASTED * 2, "several classes"),
        (f"{PASTED}2O\t張三", 'Row 7: "2O" is not a seat number.'),
        (f"{PASTED}2.5\t張三", 'Row 7: "2.5" is not a seat number.'),
        (f"{PASTED}\t張三", 'Row 7: "張三" has no seat number.'),
        ("王小明\n林美玲", "No seat numbers"),
        ("姓名,分數\n王小明,90\n林美玲,85", "No seat numbers"),
        (lines("{row},{seat},{name}"), "Columns 1 and 2 could each be"),
        ("座號", "No seat numbers"),
        ("", "No seat numbers"),
        ("座號\n" + "\n".join(map(str, range(1, 102))), "100 pupils at most"),
        (PASTED.ljust(LONGEST_PASTE), "far more"),
    ],
    ids=lambda value: value[-20:].strip(),
)
def test_what_cannot_be_read_is_named(text, told):
    assert told in why(read_pasted, text)


def test_a_workbook_is_read_with_its_own_row_numbers():
    rows = [["名單"], [], [None, "姓名", "座號"], *([None, name, float(seat)] for seat, name in NAMES.items())]
    assert read_file(given(workbook(說明=[["請勿修改"]], 名單=rows)), "3A").names == NAMES
    assert "rows 4 and 9" in why(read_file, given(workbook(名單=[*rows, [None, "張三", "01"]])), "3A")


def test_of_several_classes_sheets_only_the_one_with_its_name_is_read():
    book = given(workbook(甲班=ROWS[:3], 乙班=ROWS))
    assert read_file(book, "乙班").names == NAMES
    assert "Several sheets have a list: 甲班 and 乙班" in why(read_file, book, "3A")


def with_sheet(xml):
    buffer = io.BytesIO()
    with ZipFile(io.BytesIO(workbook(名單=ROWS))) as book, ZipFile(buffer, "w", ZIP_DEFLATED) as changed:
        for name in book.namelist():
            changed.writestr(name, xml if name.endswith("sheet1.xml") else book.read(name))
    return buffer.getvalue()


def test_a_file_that_is_no_list_or_that_swells_is_refused():
    entities = '<!DOCTYPE a [<!ENTITY b "c">]><worksheet>&b;</worksheet>'
    for content in (
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0",
        workbook(名單=ROWS)[:900],
        with_sheet(entities),
        b"<html>",
    ):
        assert "Save it as .xlsx" in why(read_file, given(content), "3A")
    assert "far more" in why(read_file, given(with_sheet(" " * MOST_BYTES)), "3A")
