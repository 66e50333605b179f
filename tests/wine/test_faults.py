"""What goes wrong on Windows alone."""

import pytest

from tests.classroom.worked import class_of, miss_the_cop
from tests.support import run
from tests.wine.laptop import PYTHON

pytestmark = pytest.mark.wine
HOMES = [r"C:\王老師\進度 #1 100%", r"\\nas\教師 共用\王老師"]


@pytest.fixture
def use_home(laptop, monkeypatch):
    """Makes a folder the home on both sides, and returns the laptop's variables."""

    def use(home):
        monkeypatch.setenv("TABLETOP_TUTOR_HOME", str(laptop.path(home)))
        return {"TABLETOP_TUTOR_HOME": home}

    return use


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
