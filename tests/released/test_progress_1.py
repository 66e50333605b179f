"""A progress file in its first format, with work on the pack of ddb5d7e. It is never made again or edited."""

import shutil
from pathlib import Path

from tests.support import EN
from tutor.classroom.hand_ins import HandIns
from tutor.classroom.reports.replays import replay_of
from tutor.classroom.roster import Roster
from tutor.files.given import on_disk
from tutor.learning.content.pack import Pack
from tutor.learning.progress import results
from tutor.learning.progress.carried.progress_file import MOST_BYTES
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store

HERE = Path(__file__).parent


def test_it_is_collected_with_what_was_finished_missed_and_under_way(tmp_path):
    club, roster = Pack(shutil.copytree(HERE / "ddb5d7e/club", tmp_path / "club")).course, Roster.named("3")
    materials = {material.path.stem: material for material in club.materials}
    (taken,) = HandIns(roster, [on_disk(HERE / "progress-1.json", MOST_BYTES)]).taken
    progress = Progress(Store(store := roster.store_of(taken.pupil)))
    assert (taken.pupil.name, progress.done_in(club)) == ("小美", {materials["welcome"]})
    assert KeptScenario(progress, materials["two-steps"]).play.step is materials["two-steps"].scenario.steps[1]
    (wrong,) = results.Results(store).wrong_attempts()
    assert EN(replay_of(wrong, materials["door"]).slides[1].headline).startswith("Someone chose")
