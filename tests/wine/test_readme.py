"""The README's install, in a Chinese path."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.wine.laptop import FOLDER

pytestmark = pytest.mark.wine
CLONE, INSTALLED_PYTHON, WHEELS = FOLDER.with_name("tabletop tutor main"), r"C:\Python311", r"C:\wheels"


@pytest.fixture
def clone(laptop):
    """A fresh clone, on a laptop that has Python, and wheels in place of the internet."""
    channel = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
    platform = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"]
    for command in (
        ["micromamba", "create", "-qy", "--prefix", laptop.path(INSTALLED_PYTHON), *channel, "python=3.11"],
        [sys.executable, "-m", "pip", "download", "-q", "--dest", laptop.path(WHEELS), *platform, ROOT, "hatchling"],
    ):
        subprocess.run(command, check=True)
    shutil.copytree(ROOT, laptop.path(CLONE), ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    return laptop.path(CLONE)


def test_the_powershell_line_installs_and_opens_the_app_and_the_commands_need_no_activating(laptop, clone):
    readme = (ROOT / "README.md").read_text("utf-8")
    # Only python.org's installer has the `py` launcher.
    line = re.search(r"^py -m venv .*", readme, re.M)[0].replace("py ", INSTALLED_PYTHON + r"\python ", 1)
    *setting_up, opening = (command.split() for command in line.split(";"))
    how = {"cwd": clone, "variables": {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": WHEELS, "PIP_COMPILE": "0"}}
    for command in setting_up:
        status, _, err = laptop.run("cmd", "/c", *command, **how)
        assert status == 0, err
    with laptop.console("cmd", "/c", *opening, **how) as window:
        window.wait_for("玩第一局".encode())
    for command in (opening, [r".venv\Scripts\tabletop-tutor"]):
        status, out, _ = laptop.run("cmd", "/c", *command, "rule", "平票", **how)
        assert (status, "被趕走" in out) == (0, True)
