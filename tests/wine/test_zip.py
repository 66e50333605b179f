"""The zip, as a teacher uses it."""

import re
import shutil
from zipfile import ZipFile

import pytest

from tests.browser.conftest import chromium  # noqa: F401
from tests.browser.device import TABLET, Device
from tests.wine.laptop import FOLDER, PYTHON, START, TERMINAL

pytestmark = pytest.mark.wine
#: Explorer cannot unzip a path of 260 characters, and the teacher's own folders need room too.
LONGEST_PATH = 130


def test_it_holds_two_launchers_and_the_licences_and_no_long_path(teachers_zip):
    with ZipFile(teachers_zip) as archive:
        names = archive.namelist()
    assert {name.split("/")[0] for name in names} == {START, TERMINAL, "請先看我 Read me.txt", "program", "licences"}
    assert {"python", "textual", "aiohttp"} <= {name.split("/")[1] for name in names if name.startswith("licences/")}
    assert max(map(len, names)) <= LONGEST_PATH


def test_the_laptop_is_a_taiwanese_windows_and_another_python_cannot_interfere(laptop):
    script = "import locale, sys; print(sys.platform, locale.getencoding(), *sys.path, sep='|', end='')"
    _, out, err = laptop.run(PYTHON, "-c", script, variables={"PYTHONHOME": r"C:\old", "PYTHONPATH": r"C:\old"})
    platform, encoding, *folders = out.split("|")
    assert (platform, encoding, err) == ("win32", "cp950", "")
    assert [folder for folder in folders if not folder.startswith(str(FOLDER))] == []


def test_a_double_click_leads_to_a_class_in_which_a_pupil_finishes_a_scenario(laptop, chromium):  # noqa: F811
    with laptop.console(FOLDER / START), Device(chromium, laptop.opened_address(), None, TABLET) as teacher:
        teacher.press("老師專區", "上課", "新增班級")
        teacher.page.get_by_role("textbox").fill("三年甲班")
        teacher.tap(".main")
        teacher.press("開始上課", "只有這台電腦")
        address, code = re.search(r"http://[\d.:]+/", teacher.sees)[0], re.search(r"\b\d{6}\b", teacher.sees)[0]
        with Device(chromium, address, None, TABLET) as pupil:
            for label, text in (("班級代碼", code), ("座號", "許小美"), ("密碼", "2468")):
                pupil.page.get_by_label(label).fill(text)
            with pupil.page.expect_navigation():
                pupil.page.get_by_role("button").tap()
            pupil.press("玩第一局")
            pupil.play_through()
            assert "你完成了" in pupil.sees
        teacher.press("即時進度")
        teacher.page.get_by_text("許小美").first.wait_for()
    # The window was closed with no warning, as a teacher would close it.
    status, report, _ = laptop.run(PYTHON, "-m", "tutor", "report")
    assert (status, report.split()[:3]) == (0, ["三年甲班", "小鎮的一夜", "已完成：許小美"])


def test_the_second_launcher_opens_the_terminal_app_in_chinese(laptop):
    with laptop.console(FOLDER / TERMINAL, variables={"TABLETOP_TUTOR_HOME": r"C:\王老師\第一次"}) as window:
        window.wait_for("玩第一局".encode())
        window.type("\r")
        window.wait_for("繼續".encode())


def test_a_launcher_that_is_opened_inside_the_zip_says_to_unzip(laptop):
    shutil.copy(laptop.path(FOLDER / START), laptop.path(FOLDER.parent))
    status, out, _ = laptop.run(FOLDER.parent / START)
    assert (status, "請先解壓縮" in out, "Please unzip first" in out) == (1, True, True)
