"""`.ci/run` in a copy where every tool is a stand-in, and any one call can be made to fail."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Debian")

TOOLS = {
    "tools": "dpkg apt-get python3 npm node micromamba msgfmt",
    ".venv/bin": "pip python pytest ruff mypy lint-imports",
    ".ci/node_modules/.bin": "eslint tsc",
}
STAND_IN = """#!/bin/bash
echo "${0##*/} $*" >> "$CALLS"
mapfile calls < "$CALLS"
[[ $0 == */dpkg || ${#calls[@]} == "$FAILING" ]] && exit 1
[[ $2 == build && $FAILING != wheel ]] && touch "$4/a.whl"
[[ $3 == --clear ]] && mkdir -p "$4" && cp -r "${0%/*}" "$4"
exit 0
"""


@pytest.fixture
def checkout(tmp_path):
    for path in (tmp_path / folder / name for folder, names in TOOLS.items() for name in names.split()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(STAND_IN)
        path.chmod(0o755)
    for name in (".ci/run", "README.md"):
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("locale", "tutor"):
        (tmp_path / name).symlink_to(ROOT / name)
    return tmp_path


def run_ci(checkout, failing=0):
    """Whether it passed, and the calls that it made."""
    (calls := checkout / "calls").write_text("")
    variables = {"PATH": f"{checkout}/tools:{os.defpath}", "CALLS": str(calls), "FAILING": str(failing)}
    done = subprocess.run([checkout / ".ci/run"], env=variables, capture_output=True)
    return done.returncode == 0, calls.read_text().splitlines()


@pytest.mark.sweep
def test_whichever_call_fails_the_run_fails_there(checkout):
    _, calls = run_ci(checkout)
    # The first only asks whether the packages are there.
    for number, call in enumerate(calls[1:], 2):
        passed, made = run_ci(checkout, number)
        assert (passed, len(made)) == (False, number), call


def test_it_fails_with_no_venv_no_wheel_or_no_test_line_in_the_readme(checkout):
    passed, calls = run_ci(checkout)
    assert (passed, "python -m pytest -q -n auto" in calls) == (True, True)
    venvs = [number for number, call in enumerate(calls, 1) if call == "python3 -m venv .venv"]
    assert [run_ci(checkout, failing)[0] for failing in (*venvs, "wheel")] == [False] * 3
    (checkout / "README.md").write_text("python3 -m venv .venv && .venv/bin/python -m tutor\n")
    assert not run_ci(checkout)[0]
