"""Run outside the checkout, this shows that an installed copy has its styles, lessons, catalogues and seeds."""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tutor.cli.surroundings import in_a_terminal
from tutor.folders import LESSONS
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.terminal.app import TutorApp


async def open_first_game() -> str:
    app = TutorApp(Session(Progress(Store(None)), ["zh_Hant"], Library(), in_a_terminal(str)))
    async with app.run_test() as pilot:
        await pilot.press("enter")
        await pilot.pause()
        return app.export_screenshot()


with tempfile.TemporaryDirectory() as home:
    os.environ["TABLETOP_TUTOR_HOME"] = home
    assert LESSONS.is_relative_to(sys.prefix), LESSONS
    assert "小鎮的一夜" in asyncio.run(open_first_game())
    command = [str(Path(sys.executable).with_name("tabletop-tutor")), "rule", "--lang", "zh", "chainsaw"]
    assert "電鋸" in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
print("The installed copy works.")
