"""What a launch loads before its first paint. Each module costs time, and most are not needed for the home screen."""

import subprocess
import sys

from tests.support import ROOT

MOST_MODULES = 76
#: No module's name may begin with any of these.
LATER = (
    "aiohttp", "babel", "fsrs", "jinja2", "PIL", "resvg_py", "tomlkit", "textual.command", "textual.widgets._input",
    "tutor.classroom", "tutor.cli.commands", "tutor.engine", "tutor.games.animals_night.", "tutor.games.zombie_town.",
    "tutor.learning.content.unit", "tutor.presenters.pages.blocks", "tutor.presenters.pages.text",
    "tutor.learning.authoring", "tutor.learning.play", "tutor.learning.rooms", "tutor.learning.search",
    "tutor.presenters.course", "tutor.presenters.pages.table",
    "tutor.presenters.teacher", "tutor.presenters.translator", "tutor.tables",
    "tutor.translating", "tutor.web", "tutor.wording.rulebook",
)  # fmt: skip
LAUNCH = """
import functools, sys
from tutor.cli import main
from tutor.terminal.app import TutorApp

async def list_modules(app):
    assert "查規則" in app.export_screenshot()
    print(*sys.modules, file=sys.__stdout__)
    app.exit()

# It is what the app does next after its first paint.
TutorApp._get_ready = list_modules
TutorApp.run = functools.partialmethod(TutorApp.run, headless=True)
sys.stdout.isatty = lambda: True
sys.exit(main(["--lang", "zh_Hant"]))
"""


def test_the_home_screen_is_painted_before_the_rest_is_loaded():
    loaded = subprocess.check_output([sys.executable, "-X", "utf8", "-c", LAUNCH], cwd=ROOT, text=True).split()
    ours = sorted(name for name in loaded if name.startswith("tutor."))
    assert [name for name in loaded if name.startswith(LATER)] == []
    assert "tutor.presenters.home.home" in ours
    assert len(ours) <= MOST_MODULES, ours
