"""What goes wrong on Windows alone."""

import json

import pytest

from tests.classroom.pupils import Tablet
from tests.classroom.worked import class_of, miss_the_cop
from tests.support import run
from tests.terminal.driving import in_event_loop
from tests.wine.laptop import PATIENCE, PYTHON

pytestmark = pytest.mark.wine
HOMES = [r"C:\王老師\進度 #1 100%", r"\\nas\教師 共用\王老師"]


@pytest.fixture
def use_home(laptop, monkeypatch):
    """Makes a folder the home on both sides, and returns the laptop's variables."""

    def use(home):
        monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(laptop.path(home)))
        return {"TABLETOP_TUTOR_HOME": home}

    return use


@in_event_loop
async def test_a_pupils_terminal_shows_chinese_and_takes_a_lone_escape(laptop, use_home):
    with laptop.serving(variables=use_home(r"C:\王老師\終端機")) as (address, code):
        async with Tablet(address, code, "terminal") as pupil:
            await pupil.join("小美")
            await pupil.connect()
            await pupil.wait_for("玩第一局", PATIENCE)
            await pupil.press("\r")
            assert "?" not in await pupil.wait_for("第 1 步", PATIENCE)
            await pupil.press("\x1b")
            await pupil.wait_for("完整課程", PATIENCE)


@pytest.mark.parametrize("server", ["says quit", "dies"])
def test_a_pupils_terminal_ends_without_being_killed(laptop, use_home, server):
    home = r"C:\王老師\下課"
    variables, roster = use_home(home), class_of("7")
    folder = home + "\\" + str(roster.folder.relative_to(laptop.path(home)))
    command = (PYTHON, "-m", "tutor.terminal.pupil", folder, roster.pupils()[0].id, "zh_Hant", "")
    with laptop.running(*command, variables=variables) as terminal:
        assert terminal.stdout.readline() == b"__GANGLION__\n"
        if server == "dies":
            terminal.stdin.close()
        else:
            message = json.dumps({"type": "quit"}).encode()
            terminal.stdin.write(b"M" + len(message).to_bytes(4) + message)
            terminal.stdin.flush()
        assert terminal.wait(PATIENCE) == 0


@pytest.mark.parametrize("home", HOMES, ids=["local", "network share"])
def test_the_report_is_the_same_wherever_the_home_is(laptop, use_home, home):
    variables, roster = use_home(home), class_of("小美")
    miss_the_cop(roster, roster.pupils()[0])
    status, report, err = laptop.run(PYTHON, "-m", "tutor", "report", variables=variables)
    assert (status, report.replace("\r", ""), err) == run("report", "--lang", "zh")
    assert "警察" in report


@pytest.mark.parametrize("command", [["--help"], ["rule"], ["rule", "平票"]], ids=range(3))
def test_a_closed_pipe_ends_it_quietly(laptop, command):
    # The pipe must be one of Windows' own.
    script = (
        "import os, subprocess, sys; reading, writing = os.pipe(); os.close(reading);"
        "sys.exit(subprocess.call([sys.executable, '-m', 'tutor', *sys.argv[1:]], stdout=writing))"
    )
    assert laptop.run(PYTHON, "-c", script, *command) == (0, "", "")
