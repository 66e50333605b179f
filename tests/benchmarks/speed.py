"""Launch, the `rule` command and key to paint, beside a Textual app with one input field."""

import statistics
import subprocess
import sys
import tempfile
import time

from tests.pty_app import DOWN, ENTER, ESCAPE, F1, F2, F7, PAGE_DOWN, PAGE_UP, launched
from tests.support import ROOT
from tutor.games import game_ids

RUNS = 15
TUTOR = ["-m", "tutor", "--lang", "zh_Hant"]
BARE = [
    "-c",
    "from textual.app import App\nfrom textual.widgets import Input\n"
    "class Bare(App):\n"
    "    def compose(self):\n"
    "        field = Input(placeholder=' F1 查規則')\n"
    "        field.cursor_blink = False\n"
    "        yield field\n"
    "Bare().run()",
]
QUERIES = {"en": "can I shoot the cop", "zh_Hant": "平票怎麼辦"}
TYPING = [*"警察殭屍可以用槍打嗎", *"\x7f" * 10, *"who is bitten first?", *"\x7f" * 20]
COURSE, WAIT_FOR_ENTER = [DOWN, ENTER], [F7, F7]
#: For each measure: the program, the keys that lead to the screen, and the keys that are timed, but for those in ().
KEYS = {
    "page turn, first game": (TUTOR, [ENTER], [ENTER] * 60),
    "page turn, lesson": ([*TUTOR[:-1], "en+zh"], [*COURSE, *[DOWN] * 2, ENTER], [PAGE_DOWN, PAGE_UP] * 20),
    **{f"move, {game}": ([*TUTOR, "play", game, "--seed", "3"], WAIT_FOR_ENTER, [ENTER] * 60) for game in game_ids()},
    "lookup keystroke": (TUTOR, [F1], TYPING),
    "language switch, table": (TUTOR, [ENTER] * 6, [F2] * 42),
    "language switch, course": (TUTOR, COURSE, [F2] * 42),
    "opening a lesson or scenario": (TUTOR, COURSE, [ENTER, (ESCAPE,), (DOWN,)] * 20),
}


def launch_time(arguments, home, folder=ROOT):
    started = time.perf_counter()
    with launched(arguments, home, folder) as terminal:
        terminal.wait_for("查規則".encode())
        return time.perf_counter() - started


def command_time(*words, folder=ROOT):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "tutor", *map(str, words)], check=True, capture_output=True, cwd=folder)
    return time.perf_counter() - started


def key_times(arguments, way_in, timed, home, folder=ROOT):
    """The median and the 95th percentile, in milliseconds. A key's first press, with nothing warm, counts too."""
    with launched(arguments, home, folder) as terminal:
        for key in ["", *way_in]:
            terminal.press(key, quiet=0.4)
        presses = [(key, terminal.press("".join(key))) for key in timed]
    times = [1000 * seconds for key, seconds in presses if seconds and isinstance(key, str)]
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]


def report():
    with tempfile.TemporaryDirectory() as home:
        runs = [
            (
                launch_time(BARE, home),
                launch_time(TUTOR, home),
                *(command_time("rule", "--lang", language, query) for language, query in QUERIES.items()),
            )
            for _ in range(RUNS)
        ]
    yield f"bare launch: {statistics.median(run[0] for run in runs):.2f} s"
    for index, name in enumerate(["home screen", *(f"rule, {language}" for language in QUERIES)], 1):
        yield f"{name}: {statistics.median(run[index] / run[0] for run in runs):.2f} times the bare launch"
    for name, keys in {"bare app, typing": (BARE, [], list("abcdefghij" * 4)), **KEYS}.items():
        with tempfile.TemporaryDirectory() as home:
            yield "{}: median {:.0f} ms, p95 {:.0f} ms".format(name, *key_times(*keys, home))
