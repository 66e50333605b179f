"""One class, and the files that its list may come in."""

import io

from tutor.files.given import Given

NAMES = {1: "王小明", 2: "許功蓋", 3: "Amy Chen", 21: "林美玲", 22: "歐陽娜"}
PASTED = "座號\t姓名\n" + "".join(f"{seat}\t{name}\n" for seat, name in NAMES.items())


def given(content, name="list.csv"):
    return Given(name, lambda: content)


def workbook(**sheets):
    from openpyxl import Workbook

    book, buffer = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()
