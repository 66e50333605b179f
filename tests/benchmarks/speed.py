"""Launch and key to paint in a pseudo-terminal, beside a bare Textual app: python -m tests.benchmarks.speed."""

import os
import pty
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import contextmanager

RUNS, QUIET = 9, 0.25
DOWN, ENTER, F1, F2 = "\x1b[B", "\r", "\x1bOP", "\x1bOQ"
TUTOR = ["-m", "tutor", "--lang", "zh_Hant"]
BARE = [
    "-c",
    "from textual.app import App\nfrom textual.widgets import Input\n"
    "class Bare(App):\n"
    "    def compose(self):\n"
    "        field = Input(placeholder='F1 規則')\n"
    "        field.cursor_blink = False\n"
    "        yield field\n"
    "Bare().run()",
]
#: The program, the keys that lead to the screen, and the keys that are timed.
KEYS = {
    "bare app, typing": (BARE, [], list("abcdefghij" * 2)),
    "first game, Enter": (TUTOR, [ENTER], [ENTER] * 20),
    "lookup, typing": (TUTOR, [F1], list("who is bitten first?")),
    "language switch at the table": (TUTOR, [ENTER] * 4, [F2] * 21),
}


@contextmanager
def launched(arguments):
    """The terminal, and the seconds until the first screen was on it."""
    terminal, child = pty.openpty()
    termios.tcsetwinsize(child, (24, 80))
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TABLETOP_TUTOR_HOME": home, "TERM": "xterm-256color"}
        started, shown = time.perf_counter(), b""
        with subprocess.Popen(
            [sys.executable, *arguments], stdin=child, stdout=child, stderr=child, env=environment
        ) as app:
            os.close(child)
            try:
                while "規則".encode() not in shown:
                    shown += os.read(terminal, 1 << 16)
                yield terminal, time.perf_counter() - started
            finally:
                app.kill()
                os.close(terminal)


def press(terminal, key, quiet=QUIET):
    """The seconds from the key to the last paint before the screen is still."""
    started = painted = time.perf_counter()
    os.write(terminal, key.encode())
    while select.select([terminal], [], [], quiet)[0]:
        os.read(terminal, 1 << 16)
        painted = time.perf_counter()
    return painted - started


def launch_time(arguments):
    with launched(arguments) as (_, seconds):
        return seconds


def rule_time():
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "tutor", "rule", "molotov"], check=True, capture_output=True)
    return time.perf_counter() - started


runs = [(launch_time(BARE), launch_time(TUTOR), rule_time()) for _ in range(RUNS)]
bare, home, rule = map(statistics.median, zip(*runs, strict=True))
print(f"bare launch {bare:.2f} s; home screen {home / bare:.2f} times that; rule command {rule / bare:.2f} times")
for name, (arguments, way_in, timed) in KEYS.items():
    with launched(arguments) as (terminal, _):
        for key in ["", *way_in]:
            press(terminal, key, quiet=0.45)
        times = sorted(1000 * press(terminal, key) for key in timed)
    print(f"{name}: median {statistics.median(times):.0f} ms, p95 {times[int(0.95 * (len(times) - 1))]:.0f} ms")
with launched(TUTOR) as (terminal, _):
    press(terminal, DOWN)
    print(f"opening a course: {1000 * press(terminal, ENTER, quiet=2):.0f} ms")
