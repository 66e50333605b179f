"""Output that has nowhere to go, or that a console cannot encode."""

import contextlib
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import CASES, run
from tests.sweeps import sampled
from tutor.cli import main

CASE = str(CASES / "zombie-town" / "molotov-passes.toml")
COMMANDS = [["--help"], ["rule"], ["rule", "平票"], ["explain", CASE], ["simulate", "animals-night", "--games", "2"]]


@pytest.mark.parametrize("encoding", ["ascii", "cp950"])
@pytest.mark.parametrize("language", sampled(["en", "zh_Hant", "zh_Hans"], 1))
def test_a_narrow_console_gets_everything_that_it_can_show(encoding, language):
    for command in [*COMMANDS, ["explain", "沒有.toml"], ["rule", "--json"]]:
        console = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        with contextlib.redirect_stdout(console), contextlib.redirect_stderr(console), contextlib.suppress(SystemExit):
            main([*command, "--lang", language])
        console.flush()
        _, out, err = run(*command, "--lang", language)
        assert (out or err).encode(encoding, "backslashreplace") in console.buffer.getvalue()


def tutor(command, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run([sys.executable, "-m", "tutor", *command], stderr=subprocess.PIPE, env=environment, **streams)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize("command", COMMANDS[:4], ids=range(4))
def test_a_closed_pipe_ends_it_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert tutor(command, stdout=pipe) == (0, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full:
        status, told = tutor(["rule"], stdout=full)
    assert (status, told.count("\n"), "disk full" in told) == (2, 1, True)
