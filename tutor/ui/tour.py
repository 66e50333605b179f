"""A way into every screen, with real content on it. A translator's preview uses it, and so does the tests' walk."""

from collections.abc import Callable, Iterator
from pathlib import Path

from textual.screen import Screen

from tutor.engine.moves import SEATS
from tutor.games import game_ids, load_game
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.recording import Recording
from tutor.learning.content.course import course
from tutor.learning.play.playback import Playback
from tutor.learning.play.whole_game import USUAL_PLAYERS, WholeGame, new_table
from tutor.ui.screens import (
    course_map,
    cover,
    display,
    drill,
    game,
    home,
    knowledge,
    learners,
    lesson,
    lookup,
    new_game,
    notice,
    practice,
    replay,
    review,
    rule,
    scenario,
)
from tutor.ui.screens.teacher import editor, menu, projector, referee

Stop = tuple[str, Callable[[], Screen[None]]]


def _coached(game_id: str, moves: int, people: int = 1) -> WholeGame:
    played = WholeGame(new_table(load_game(game_id), USUAL_PLAYERS, 1, {}), SEATS[:people])
    while played.to_move is not None and len(played.match.moves) < moves:
        played.make(played.advice(played.to_move).move)
    return played


def stops(game_id: str) -> Iterator[Stop]:
    """Each screen by the name of its module. Call a maker inside a running app."""
    lessons = course(game_id)
    first_lesson = next(unit for unit in lessons.units if unit.kind == "lesson")

    def ignore(*_: object) -> None:
        pass

    def window() -> Playback:
        return Playback(_coached(game_id, 10).match, SEATS[0])

    narrator = lessons.opening.scenario.narrator
    names = WholeGame(new_table(load_game(game_id), USUAL_PLAYERS, 1, {})).narrator
    yield "home", home.HomeScreen
    yield "display", display.DisplayScreen
    yield "learners", learners.LearnersScreen
    yield "course_map", lambda: course_map.CourseScreen(lessons)
    yield "lesson", lambda: lesson.LessonScreen(first_lesson)
    yield "scenario", lambda: scenario.ScenarioScreen(lessons.opening)
    yield "lookup", lambda: lookup.LookupScreen(game_id)
    yield "rule", lambda: rule.RuleScreen(game_id, next(iter(load_game(game_id).switches)))
    yield "knowledge", lambda: knowledge.KnowledgeScreen(names, window().insights())
    yield "practice", lambda: practice.PracticeScreen(game_id)
    yield "mastery", lambda: practice.MasteryScreen(game_id)
    yield "new_game", lambda: new_game.NewGameScreen(game_id)
    yield "game", lambda: game.GameScreen(_coached(game_id, 10))
    yield "what_if", lambda: game.WhatIfScreen(_coached(game_id, 10))
    yield "notice", lambda: notice.NoticeScreen(lessons.name, [lessons.opening.title])
    yield "cover", lambda: cover.CoverScreen(_coached(game_id, 10, 2), ignore, ignore)
    yield "review", lambda: review.ReviewScreen(_coached(game_id, 10**4), ignore)
    yield "replay", lambda: replay.ChooseSeatScreen(lessons.opening.scenario.start(filmed=True), narrator)
    yield "drill", lambda: drill.DrillScreen(game_id, lessons.worksheet, seed=1)
    yield "menu", menu.TeacherScreen
    yield "editor", lambda: editor.EditorScreen(game_id)
    yield "referee", lambda: referee.RefereeScreen(Recording(Draft(load_game(game_id)).drawable))
    yield "projector", lambda: projector.ProjectorScreen(lessons.opening)


def stop_for(module: Path) -> Callable[[], Screen[None]] | None:
    """The screen on which the messages of a source file are seen, if there is one."""
    if module.parts[:1] != ("ui",):
        return None
    board = module.stem.replace("_", "-")
    makers = dict(stops(board if board in game_ids() else game_ids()[0]))
    return makers.get(module.stem) or (makers["game"] if module.parent.name != "teacher" else None)
