"""The same measures with ten times the lessons, game length and stored results, as ratios."""

import shutil
import statistics
import tempfile
import tomllib
from pathlib import Path

import tomli_w

from tests.benchmarks.speed import KEYS, RUNS, TUTOR, WAIT_FOR_ENTER, command_time, key_times, launch_time
from tests.pty_app import ENTER, F2
from tests.support import ROOT
from tutor.engine.moves import PASS, Move
from tutor.games import game_ids, load_game
from tutor.learning.content.course import course
from tutor.learning.play.new_table import new_table
from tutor.learning.progress.attempts import Outcome, Subject
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.tables.writing import played_text

MOVES, LEARNERS, ROUNDS = 100, 3, 3
UNCHANGED = ("page turn, first game", "lookup keystroke", "language switch, course")


def copy_with_lessons(folder, times):
    """A checkout in which each chapter but the opening one stands so many times, under new names."""
    for part in ("tutor", "seeds", "lessons", "locale"):
        shutil.copytree(ROOT / part, folder / part)
    for game_id in game_ids():
        lessons = folder / "lessons" / game_id
        index = tomllib.loads((lessons / "course.toml").read_text("utf-8"))
        for name, copy in [(name, copy) for copy in range(1, times) for name in index["chapters"][1:]]:
            chapter = tomllib.loads((lessons / name / "chapter.toml").read_text("utf-8"))
            (twin := lessons / f"{name}{copy}").mkdir()
            for path in set((lessons / name).iterdir()) - {lessons / name / "chapter.toml"}:
                shutil.copy(path, twin / f"{path.stem}{copy}{path.suffix}")
            for part in chapter["part"]:
                part["scenarios"] = [f"{scenario}{copy}" for scenario in part.get("scenarios", ())]
                part |= {"lesson": f"{part['lesson']}{copy}"} if "lesson" in part else {}
            (twin / "chapter.toml").write_text(tomli_w.dumps(chapter), "utf-8")
            for catalogue in list(folder.glob(f"locale/*/*/{game_id}-course-{name}.po")):
                shutil.copy(catalogue, catalogue.with_stem(f"{catalogue.stem}{copy}"))
            index["chapters"].append(twin.name)
        (lessons / "course.toml").write_text(tomli_w.dumps(index), "utf-8")


def store_results(home, times):
    """Every step of every scenario but the first, for a few learners and for each copy of the course."""
    progress = Progress(Store(home / "progress.sqlite3"))
    materials = [material for game_id in game_ids() for material in course(game_id).materials[1:]]
    with progress.store.together():
        for learner in [*map(str, range(1, LEARNERS)), ""]:
            progress.become(learner)
            for material, copy in ((material, copy) for material in materials for copy in range(times)):
                attempts, name = progress.attempts(material.game), f"{material.id}{copy or ''}"
                attempts.finish(material.kind, name)
                for step in material.scenario.steps if material.kind == "scenario" else ():
                    attempts.add(Subject(material.kind, name, step.id), Outcome.RIGHT, step.teaches)


def write_long_game(path, moves):
    """Nobody deals a zombie, so it goes on for as long as it is wanted."""
    table = new_table(load_game("zombie-town"), 4, 3, {"dealing": "may"})
    match = table.start()
    while len(match.moves) < moves:
        match.run()
        legal = match.legal_moves(seat := match.waiting()[0])
        match.make(Move(seat, PASS) if Move(seat, PASS) in legal else legal[0])
    path.write_text(played_text(table, match.moves), "utf-8")


def ratio(folders, measure, runs):
    pairs = [[measure(folder) for folder in folders] for _ in range(runs)]
    return statistics.median(large / small for small, large in pairs)


def p95(folder, *keys):
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(folder / "progress.sqlite3", home)
        return key_times(*keys, home, folder)[1]


def report():
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("once", "tenfold")]
        for folder, times in zip(folders, (1, 10), strict=True):
            copy_with_lessons(folder, times)
            store_results(folder, times)
            write_long_game(folder / "game.toml", MOVES * times)
        yield f"launch: {ratio(folders, lambda folder: launch_time(TUTOR, folder, folder), RUNS):.2f} times"
        playing = [*TUTOR, "play", "game.toml"], WAIT_FOR_ENTER
        measures = {"move": (*playing, [ENTER] * 60), "language switch, table": (*playing, [F2] * 42)}
        for name, keys in (measures | {name: KEYS[name] for name in UNCHANGED}).items():
            yield f"{name}, p95: {ratio(folders, lambda folder, keys=keys: p95(folder, *keys), ROUNDS):.2f} times"
        for words, runs in ((["check"], 1), (["explain", "game.toml"], ROUNDS)):
            slower = ratio(folders, lambda folder, words=words: command_time(*words, folder=folder), runs)
            yield f"{words[0]}: {slower:.1f} times"
