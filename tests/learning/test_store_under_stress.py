"""Writers that are killed, or that crowd one file. TABLETOP_TUTOR_KILLS sets how many are killed."""

import os
import subprocess
import sys
import time

import pytest

from tutor.engine.chance import Chance
from tutor.learning.progress.store import Store

WRITER = """
import sys
from pathlib import Path
from tutor.learning.progress.store import Store
path, name, count = sys.argv[1:]
store = Store(Path(path))
for number in range(int(count)):
    store.write(("INSERT INTO learner VALUES (?)", (f"{name}-{number}",)))
    if not store.is_behind:
        print(f"{name}-{number}", flush=True)
store.close()
"""


def writer(path, name, count):
    command = [sys.executable, "-c", WRITER, str(path), str(name), str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def kept(path):
    store = Store(path)
    assert store.notice is None
    names = {name for (name,) in store.read("SELECT name FROM learner")}
    store.close()
    return names


def test_what_a_killed_writer_confirmed_is_kept(tmp_path):
    path, chance, confirmed = tmp_path / "progress.sqlite3", Chance(1), set()
    for name in range(int(os.environ.get("TABLETOP_TUTOR_KILLS", "8"))):
        with writer(path, name, 10**6) as process:
            first = process.stdout.readline()
            time.sleep(chance.below(200) / 10_000)
            process.kill()
            confirmed |= {first.strip(), *process.stdout.read().split("\n")[:-1]}
        assert confirmed <= kept(path)


@pytest.mark.sweep
def test_what_thirty_writers_at_once_confirmed_is_kept(tmp_path):
    path = tmp_path / "progress.sqlite3"
    writers = [writer(path, name, 5) for name in range(30)]
    confirmed = {line for process in writers for line in process.communicate()[0].split()}
    assert [process.returncode for process in writers] == [0] * 30
    assert confirmed
    assert confirmed <= kept(path)
