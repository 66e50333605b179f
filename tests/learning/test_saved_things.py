import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.learning.keeping import answer, miss, open_place, window
from tests.rooms.inside import follow_advice
from tests.support import EN, ROOT, town
from tutor.engine.chance import Chance
from tutor.folders import store_path
from tutor.games import load_game
from tutor.learning.content.course import course
from tutor.learning.content.pack import Pack
from tutor.learning.content.pack_identity import ID_FILE
from tutor.learning.play.new_table import new_table
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.progress import results
from tutor.learning.progress.kept.drills import KeptDrills, has_unfinished_review
from tutor.learning.progress.kept.game import KeptGame, has_saved_game
from tutor.learning.progress.kept.scenario import KeptScenario
from tutor.learning.progress.mastery import Mastery
from tutor.learning.rooms.room import Room

TOWN = "zombie-town"
COURSE = course(TOWN)
COP = COURSE.find("scenario", "cop-at-the-door")
TABLE = town({"hand": ["keyboard", "shotgun"], "zombies": ["cop"]}, you="A")
TELL = '[[step]]\nsay = "Hello"\n'
ASK = '[[step]]\nsay = "May you?"\nask = { about = "allowed", move = "A play shotgun cop" }\n'
COUNT = '[[step]]\nsay = "Which cards?"\nask = { seat = "A", about = "hand" }\nuntil = "explosion"\n'


def start_game(seed=1):
    return KeptGame.start(window(), Room(new_table(load_game(TOWN), 3, seed, {})))


def move(kept, times=1):
    for _ in range(times):
        follow_advice(kept.room)
        kept.save()


def pack_at(folder, *steps):
    folder.mkdir(parents=True, exist_ok=True)
    if steps:
        (folder / "a.toml").write_text(TABLE + "".join(steps))
    return Pack(folder).course


def test_an_older_window_never_rolls_a_game_back():
    assert not has_saved_game(window(), TOWN)
    newer = start_game()
    older = KeptGame.load(window(), TOWN)
    older.arrive()
    older.save()
    move(newer, 4)
    older.arrive()
    move(older, 2)
    assert KeptGame.load(window(), TOWN).room.as_text() == newer.room.as_text()
    assert (newer.catch_up(), older.catch_up(), older.room.as_text()) == (False, True, newer.room.as_text())
    move(older)
    assert (newer.catch_up(), newer.room.as_text()) == (True, older.room.as_text())
    fresh = start_game(2)
    move(newer)
    assert KeptGame.load(window(), TOWN).room.as_text() == fresh.room.as_text()


def test_an_older_window_never_rolls_a_scenario_back_or_reopens_it():
    newer, older = KeptScenario(window(), COP), KeptScenario(window(), COP)
    answer(newer, go_on=True)
    older.arrive()
    miss(older)
    assert KeptScenario(window(), COP).play.actions == newer.play.actions
    assert (older.catch_up(), older.catch_up(), older.play.actions) == (True, False, newer.play.actions)
    answer(newer, go_on=True)
    assert (open_place(), KeptScenario(window(), COP).play.actions) == (None, [])


def test_a_scenario_left_at_its_last_verdict_reopens_there_but_is_later_begun_afresh():
    kept = KeptScenario(window(), COP)
    answer(kept, go_on=True)
    answer(kept)
    assert KeptScenario(window(), COP).play.stage is Stage.RIGHT
    window().leave()
    KeptScenario(window(), COP).arrive()
    assert KeptScenario(window(), COP).play.actions == []


def test_a_visit_does_not_displace_go_on_even_after_a_relaunch():
    KeptScenario(window(), COURSE.opening).arrive()
    answer(KeptScenario(window(), COP, visiting=True))
    KeptScenario(window(), COP).arrive()
    assert (open_place(), window().go_on_with(COURSE)) == ((TOWN, "scenario", COP.id, True), COURSE.opening)
    window().leave()
    KeptScenario(window(), COP).arrive()
    assert window().go_on_with(COURSE) == COP


def test_a_review_is_resumed_whatever_is_drilled_meanwhile():
    kept = KeptDrills.start(window(), TOWN, ["bite", "cop"], is_review=True)
    kept.answer(0)
    kept.go_on()
    KeptDrills.start(window(), TOWN, ["fat"])
    again = KeptDrills.resume(window(), TOWN, is_review=True)
    assert (again.index, again.rights, again.drill.match.state) == (1, kept.rights, kept.drill.match.state)
    assert has_unfinished_review(window(), TOWN)
    again.answer(1)
    assert (kept.catch_up(), kept.picked, has_unfinished_review(window(), TOWN)) == (
        True,
        1,
        False,
    )


def test_a_pack_keeps_its_progress_when_renamed_copied_and_edited_and_lends_it_to_no_other(tmp_path):
    answer(KeptScenario(window(), pack_at(tmp_path / "pack", ASK).opening))
    shutil.copytree((tmp_path / "pack").rename(tmp_path / "renamed"), tmp_path / "copy")
    packs = pack_at(tmp_path / "renamed"), pack_at(tmp_path / "copy", TELL, ASK), pack_at(tmp_path / "pack", COUNT)
    assert [len(window().done_in(each)) for each in packs] == [1, 1, 0]


def test_a_pack_on_a_read_only_disk_keeps_its_progress_too(tmp_path, monkeypatch):
    def refusing(path, mode="r", *more, opened=Path.open, **how):
        if path.name == ID_FILE and "r" not in mode:
            raise PermissionError
        return opened(path, mode, *more, **how)

    monkeypatch.setattr(Path, "open", refusing)
    answer(KeptScenario(window(), pack_at(tmp_path / "pack", ASK).opening))
    shutil.copytree(tmp_path / "pack", tmp_path / "copy")
    packs = pack_at(tmp_path / "copy"), pack_at(tmp_path / "pack", TELL, ASK)
    assert ([len(window().done_in(each)) for each in packs], list(tmp_path.rglob(ID_FILE))) == ([1, 1], [])


@pytest.mark.parametrize(
    ("steps", "index", "stage"),
    [
        ((TELL, ASK.replace("May you?", "Are you allowed?"), TELL), 1, Stage.WRONG_ANSWER),
        ((TELL, ASK.replace("shotgun", "keyboard"), TELL), 1, Stage.ASKED),
        ((COUNT, ASK, TELL), 0, Stage.ASKED),
        ((TELL,), 0, Stage.TOLD),
    ],
    ids=["reworded", "other answer", "earlier step", "shortened"],
)
def test_actions_are_replayed_only_on_the_steps_that_they_were_made_on(tmp_path, steps, index, stage):
    kept = KeptScenario(window(), pack_at(tmp_path / "pack", TELL, ASK, TELL).opening)
    answer(kept, go_on=True)
    miss(kept)
    play = KeptScenario(window(), pack_at(tmp_path / "pack", *steps).opening).play
    assert (play.index, play.stage) == (index, stage)


def test_a_questions_options_do_not_depend_on_the_packs_path(tmp_path):
    kept = KeptScenario(window(), pack_at(tmp_path / "p", COUNT, ASK).opening)
    miss(kept)
    play = KeptScenario(window(), pack_at((tmp_path / "p").rename(tmp_path / "longer")).opening).play
    assert (play.options, play.stage) == (kept.play.options, Stage.WRONG_ANSWER)


JUNK = (
    "", "{", "[]", "[1]", "[" * 5000, "null", '{"actions": [1], "en": 2}', '["answer 9", "move A", "next"]', -1, 9e999,
    b"\xff\x00", "no-such-thing", '["game = 1"]', '{"rules": ["gone"], "seed": 1, "position": 0, "firsts": []}',
    '{"card_id": 0, "state": 2, "step": null, "stability": 0, "difficulty": null, "due": "2020-01-01T00:00:00",'
    ' "last_review": "2020-01-01T00:00:00"}',
)  # fmt: skip


def read_everything():
    progress = window()
    progress.learners(), progress.go_on_with(COURSE), progress.setting("pace")
    progress.become("Ann")
    KeptGame.load(progress, TOWN), KeptDrills.resume(progress, TOWN, is_review=True)
    results.Results(store_path()).open_step(), results.Results(store_path()).material_results(), mistakes_in_words()
    answer(KeptScenario(progress, COP))
    assert len(Mastery(progress, TOWN).to_review(3)) == 3
    assert not progress.store.is_behind


def mistakes_in_words():
    return [EN(results.quoted(each.quote)) for each in results.Results(store_path()).rule_mistakes()]


@pytest.mark.sweep
@pytest.mark.parametrize("version", [3, 4])
def test_no_damaged_value_raises_when_it_is_read(home, version):
    home.mkdir()
    shutil.copy(ROOT / "tests/released/ddb5d7e/progress.sqlite3", home)
    if version == 4:
        window().become("Ann")
        KeptDrills.start(window(), TOWN, ["bite", "cop"], 1, is_review=True).answer(0)
        miss(KeptScenario(window(), COP))
    sound, chance = store_path().read_bytes(), Chance(version)
    with closing(sqlite3.connect(store_path())) as disk:
        query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        columns = disk.execute(query).fetchall()
    for table, column in columns:
        for junk in JUNK if column in ("card", "actions", "saved", "detail") else chance.shuffled(JUNK)[:1]:
            store_path().write_bytes(sound)
            with closing(sqlite3.connect(store_path())) as disk, disk:
                disk.execute(f"UPDATE OR IGNORE {table} SET {column} = ?", (junk,))
            read_everything()
    assert list(home.glob("*damaged*")) == []


def test_a_store_whose_index_disagrees_with_its_table_is_set_aside(home):
    window().finish(COP)
    store_path().write_bytes(store_path().read_bytes().replace(COP.id.encode(), COP.id.upper().encode(), 1))
    assert "was damaged" in EN(window().store.notice)


@pytest.mark.parametrize("harm", ["DROP TABLE place", "ALTER TABLE attempt DROP day", "PRAGMA user_version = 2"])
def test_a_store_with_the_wrong_tables_is_set_aside(home, harm):
    window().finish(COP)
    with closing(sqlite3.connect(store_path())) as disk:
        disk.execute(harm)
    read_everything()
    assert len(list(home.glob("*damaged*"))) == 1
