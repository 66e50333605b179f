"""A teacher's homework, and pupils who do it on devices of their own."""

from tests.classroom.worked import COP
from tests.learning.keeping import answer, miss
from tests.learning.test_pack import scenario
from tutor.classroom.exporting import unit_zip
from tutor.files.given import Given
from tutor.folders import usual_pack
from tutor.learning.content.pack import Pack
from tutor.learning.progress.carried.carrying import pack_up
from tutor.learning.progress.carried.progress_file import as_bytes
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store

UNIT = """title = "%s"
[[week]]
title = "This week"
items = [{ file = "fight.toml" }, { file = "welcome.md" }, { game = "zombie-town", drills = ["hand-limit"] }]
"""


def homework(folder=None, title="Club", name="club"):
    """The teacher's pack, and the zip of one unit in it."""
    folder = folder or usual_pack()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "welcome.md").write_text(f"# Welcome\n\nTo {folder.name}.")
    (folder / "fight.toml").write_text(scenario(title="The fight"))
    (folder / f"{name}.unit.toml").write_text(UNIT % title)
    pack = Pack(folder)
    assert pack.broken == []
    return pack, unit_zip(next(unit for unit in pack.units if unit.path.name.startswith(name)), pack)


def given(name, content):
    return Given(name, lambda: content)


def device_with_a_miss():
    progress = Progress(Store(None))
    kept = KeptScenario(progress, COP)
    answer(kept, go_on=True)
    miss(kept)
    return progress


def handed_in(nickname, progress=None):
    return as_bytes(pack_up(progress or device_with_a_miss(), nickname))
