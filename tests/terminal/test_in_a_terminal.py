"""The real program: killed, short of disk, or on a poor terminal. TABLETOP_TUTOR_KILLS sets how many kills."""

import contextlib
import os
import re
import time
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.presenters.visitor import Visitor, offers
from tests.support import EN, town
from tutor.engine.chance import Chance
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.results import Results
from tutor.learning.progress.store import Store

terminal = pytest.importorskip("tests.pty_app")
KILLS, BURST = int(os.environ.get("TABLETOP_TUTOR_KILLS", "5")), 8
APP = ["-m", "tutor"]
#: No file may grow, which is what a full disk comes to.
APP_ON_A_FULL_DISK = [
    "-Bc",
    "import resource, tutor.cli\nresource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\ntutor.cli.main()",
]


@pytest.mark.sweep
def test_every_step_that_a_killed_app_showed_is_kept(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/long.toml").write_text(town(you="A") + '[[step]]\nsay = "Go on."\n' * 100)
    chance, kept = Chance(1), 0
    for kill in range(KILLS):
        # Every tenth time, a new learner starts the scenario afresh.
        home, kept = tmp_path / f"home-{kill // 10}", kept if kill % 10 else 0
        with terminal.launched([*APP, "--pack", tmp_path / "pack"], home) as app:
            for key in [] if kept else [terminal.DOWN * 10, terminal.ENTER, terminal.ENTER]:
                app.press(key)
            app.wait_for(f"step {kept or 1} of".encode())
            app.type(terminal.ENTER)
            app.wait_for(f"step {(kept := (kept or 1) + 1)} of".encode())
            for _ in range(1 + chance.below(BURST)):
                app.type(terminal.ENTER)
                time.sleep(chance.below(100) / 10_000)
            app.process.kill()
            with contextlib.suppress(OSError):
                while app.read(1):
                    pass
        shown = max(map(int, re.findall(rb"step (\d+) of", app.output)), default=kept)
        progress = Progress(Store(home / "progress.sqlite3"))
        kept = int(Results(home / "progress.sqlite3").open_step().step)
        assert (progress.store.notice, kept >= shown) == (None, True)
    assert kept > 1


def test_on_a_full_disk_it_says_so_and_still_teaches(home):
    with terminal.launched(APP_ON_A_FULL_DISK, home) as app:
        for key, text in [(terminal.ENTER, b"not saved"), (terminal.ENTER, b"step 2 of"), (terminal.ESCAPE, b"full")]:
            app.type(key)
            app.wait_for(text)


def test_no_color_means_no_colour_codes(home):
    with terminal.launched(APP, home, NO_COLOR="1") as app:
        app.type(terminal.ENTER)
        app.wait_for(b"Undo")
        codes = {code for codes in re.findall(rb"\x1b\[([\d;]*)m", app.output) for code in codes.split(b";")}
    assert {b"7"} <= codes <= {b"0", b"1", b"7", b"39", b"49"}


@pytest.mark.parametrize(
    ("encoding", "language", "text"), [("ascii", "en", "Undo"), ("cp950", "zh", "復原")], ids=[0, 1]
)
def test_a_narrow_terminal_gets_plain_symbols(home, encoding, language, text):
    with terminal.launched([*APP, "--lang", language], home, PYTHONIOENCODING=encoding) as app:
        app.type(terminal.ENTER)
        app.wait_for(text.encode(encoding))
        app.wait_for(b"****")
        assert b"\\u" not in app.output


def test_the_home_screen_opens_the_browser_in_the_language_chosen(home):
    with terminal.launched(APP, home, BROWSER="true") as app:
        app.type(terminal.F2)
        app.wait_for("玩第一局".encode())
        rows = [item.label for item in reversed(offers(Visitor().body))]
        app.type(terminal.END + terminal.UP * [EN(label) for label in rows].index("Open in the browser, with pictures"))
        app.type(terminal.ENTER)
        while not (address := re.search(rb"(http://127[^\s\x1b]+)[\s\x1b]", app.output)):
            assert app.read(terminal.PATIENCE)
        with build_opener(HTTPCookieProcessor, ProxyHandler({})).open(address[1].decode()) as page:
            assert "玩第一局" in page.read().decode()
