"""A way into every screen, with real content on it. A translator's preview uses it, and so does the tests' walk."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.games import game_ids, load_coach, load_game
from tutor.learning.authoring.drafting import Draft
from tutor.learning.authoring.recording import Recording
from tutor.learning.content.course import course, teach_chapter
from tutor.learning.content.unit_file import shipped_units
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.play.new_table import USUAL_PLAYERS, new_table
from tutor.learning.progress.kept.box import KeptBox
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.kept.exit_check import KeptExitCheck
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters import aid, dialogs
from tutor.presenters.album import album, puzzle
from tutor.presenters.box import corrections, host, house_rules, lobby
from tutor.presenters.course import course_map, homework, lesson, scenario, teach
from tutor.presenters.home import display, handing_in, home, learners
from tutor.presenters.position import editor, proof, referee
from tutor.presenters.practice import drill, exit_check, game, mastery, menu, new_game, review
from tutor.presenters.rules import lookup, rule
from tutor.presenters.rules.asked import first_answers
from tutor.presenters.session import Presenter, Session
from tutor.presenters.table import clues, replay, table
from tutor.presenters.teacher import projector
from tutor.presenters.teacher.materials.creating import as_scenario
from tutor.presenters.teacher.materials.tour import material_stops
from tutor.presenters.teacher.menu import TeacherPresenter
from tutor.presenters.units import assigning, picking, unit_editor, unit_list
from tutor.translating.extract import FoundMessage
from tutor.wording.rulebook import rulebook

Maker = Callable[[Session], Presenter]


def _coached(game_id: str, moves: int, people: int = 1) -> Room:
    room = Room(new_table(load_game(game_id), USUAL_PLAYERS, 1, {}), Seating(SEATS[:people]))
    for _ in range(moves):
        choice = next(filter(None, (room.sight(seat).choice for seat in SEATS[:people])), None)
        if not choice or not (advice := choice.advice()):
            break
        room.submit(advice.move.seat, choice.decision, advice.move)
    return room


def stops(game_id: str) -> Iterator[tuple[str, Maker]]:
    """Each screen by the name of its module."""
    lessons, rules = course(game_id), load_game(game_id)
    first_lesson, opening = (
        next(material for material in lessons.materials if material.kind == "lesson"),
        lessons.opening,
    )

    def saved(session: Session, people: int, depth: int = 0) -> Presenter:
        return game.presenter_for(session, KeptGame.start(session.progress, _coached(game_id, 3, people), depth))

    def known(session: Session) -> Presenter:
        played = _coached(game_id, 3)
        return clues.CluesPresenter(session, played.narrator, load_coach(game_id).insights(played.sight(SEATS[0]).view))

    def reviewed(session: Session) -> Presenter:
        finished = _coached(game_id, 10**4).finished()
        assert finished
        return review.ReviewPresenter(session, finished, lambda _: None)

    def drills(session: Session) -> Presenter:
        return drill.DrillPresenter(session, KeptDrills.start(session.progress, game_id, lessons.worksheet, seed=1))

    def checked(session: Session) -> Presenter:
        return exit_check.ExitCheckPresenter(session, KeptExitCheck.begin(session.progress, game_id, seed=1))

    def hosted(session: Session) -> KeptBox:
        table = HostedGame.begin(rules, Position.new_game(ascii_uppercase[:USUAL_PLAYERS], 1))
        while not table.prompt.round:
            table.answer(next(choice.value for choice in table.prompt.choices if not choice.refusal))
        return KeptBox.start(session.progress, table)

    def asked_again(session: Session) -> Presenter:
        kept = hosted(session)
        return corrections.AskAgainPresenter(
            session, kept, next(each for each in kept.hosted.path if each.prompt.is_entry)
        )

    def puzzled(session: Session) -> Presenter:
        opened = puzzle.open_puzzle(session, game_id, "puzzle-2027-01-01")
        assert opened
        return opened

    def proved(session: Session) -> Presenter:
        return proof.ProofPresenter(session, next(first_answers(game_id, {})), {})

    def viewpoints(session: Session) -> Presenter:
        return replay.ViewpointPresenter(session, opening.scenario.start(filmed=True), opening.scenario.narrator)

    yield "home", home.HomePresenter
    yield "display", display.DisplayPresenter
    yield "learners", learners.LearnersPresenter
    yield "handing_in", handing_in.HandingInPresenter
    yield "my_progress", handing_in.MyProgressPresenter
    yield "course_map", lambda session: course_map.CoursePresenter(session, lessons)
    unit = shipped_units()[game_ids("teaching").index(game_id)]
    yield "homework", lambda session: homework.HomeworkPresenter(session, unit)
    yield "unit_list", unit_list.UnitsPresenter
    yield "unit_editor", lambda session: unit_editor.UnitPresenter(session, unit)
    yield "assigning", lambda session: assigning.AssignPresenter(session, unit)
    yield "picking", lambda session: picking.PickerPresenter(session, unit.title, lambda: unit.items, lambda _: None)
    yield "lesson", lambda session: lesson.LessonPresenter(session, first_lesson)
    yield "scenario", lambda session: scenario.ScenarioPresenter(session, opening)
    yield "teach", lambda session: teach.TeachPresenter(session, teach_chapter(game_id).materials)
    yield "aid", lambda session: aid.AidPresenter(session, game_id)
    yield "lookup", lambda session: lookup.LookupPresenter(session, game_id)
    yield "proof", proved
    yield "rule", lambda session: rule.RulePresenter(session, game_id, next(iter(rules.switches)))
    yield "clues", known
    yield "table", lambda session: table.LogPresenter(scenario.ScenarioPresenter(session, opening))
    yield "menu", lambda session: menu.PracticePresenter(session, game_id)
    yield "albums", album.AlbumsPresenter
    yield "album", lambda session: album.AlbumPresenter(session, game_id)
    yield "card", lambda session: album.CardPresenter(session, game_id, next(iter(rules.card_types)))
    yield "puzzle", puzzled
    yield "mastery", lambda session: mastery.MasteryPresenter(session, game_id)
    yield "new_game", lambda session: new_game.NewGamePresenter(session, game_id)
    yield "game", lambda session: saved(session, 1)
    yield "what_if", lambda session: saved(session, 1, depth=1)
    yield "dialogs", lambda session: dialogs.NoticePresenter(session, lessons.name, [opening.title])
    yield "new_shared_game", lambda session: new_game.NewSharedGamePresenter(session, game_id)
    yield "passing", lambda session: saved(session, 2)
    yield "review", reviewed
    yield "replay", viewpoints
    yield "drill", drills
    yield "exit_check", checked
    yield "lobby", lambda session: lobby.LobbyPresenter(session, game_id)
    yield "house_rules", lambda session: house_rules.HouseRulesPresenter(session, rules, {}, lambda _: None)
    yield "host", lambda session: host.HostPresenter(session, hosted(session))
    yield "corrections", lambda session: corrections.CorrectionsPresenter(session, hosted(session))
    yield "asking", asked_again
    yield "running_rules", lambda session: house_rules.RunningRulesPresenter(session, hosted(session))
    yield "teacher", TeacherPresenter
    yield (
        "editor",
        lambda session: editor.EditorPresenter(session, Draft(rules), editor.to_referee(session, as_scenario(session))),
    )
    yield (
        "referee",
        lambda session: referee.RefereePresenter(session, Recording(Draft(rules).drawable), as_scenario(session)),
    )
    yield from material_stops(game_id)
    yield "projector", lambda session: projector.ProjectorPresenter(session, opening)


def screen_of(found: FoundMessage) -> Maker | None:
    """Where the messages of a rule or of a source file are seen, if there is such a screen."""
    for game_id in game_ids("teaching"):
        if found.message.domain in (f"{game_id}-rules", f"{game_id}-names") and found.origin in rulebook(game_id):
            return partial(rule.RulePresenter, game_id=game_id, rule_id=found.origin)
    module = Path(found.origin)
    if module.parts[:1] != ("presenters",):
        return None
    board = module.stem.replace("_", "-")
    makers = dict(stops(board if board in game_ids("teaching") else game_ids("teaching")[0]))
    if module.parent.name in ("teacher", "classes"):
        return makers.get("teacher" if module.stem == "menu" else module.stem)
    return makers.get(module.stem) or makers["game"]
