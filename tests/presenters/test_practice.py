from tests.presenters.visitor import Visitor
from tests.rooms.inside import match_of, played
from tests.support import EN, night, read
from tutor.engine.moves import SEATS
from tutor.engine.records import seen_by
from tutor.games import load_game
from tutor.learning.progress.kept.game import KeptGame
from tutor.learning.progress.mastery import Level, Mastery
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.presenters.practice.game import GamePresenter, start_game

TOWN = load_game("zombie-town")


def playing(game):
    ann = Visitor()
    ann.act(start_game, ann.session, game)
    return ann


def saved_moves():
    return match_of(KeptGame.load(Visitor().progress, TOWN.id).room).moves


def test_rules_that_are_skipped_past_have_been_met():
    ann, game = Visitor(), played(TOWN.id, moves=20)
    ann.open(lambda session: GamePresenter(session, game, from_start=True))
    ann.catch_up()
    levels = Mastery(ann.progress, TOWN.id).levels()
    assert {levels[entry.rule] for entry in seen_by(match_of(game).log, SEATS[0])} == {Level.MET}


def test_a_window_that_is_merely_looked_at_rolls_nothing_back():
    ann = playing(played(TOWN.id, moves=18))
    twin = Visitor()
    for _ in range(3):
        ann.catch_up()
        ann.follow_hint()
    twin.use("rules", "rules", "back")
    twin.session.close()
    assert saved_moves() == match_of(ann.top.room).moves


def test_a_new_game_replaces_an_unfinished_one_only_after_asking():
    ann = playing(played(TOWN.id, moves=18))
    moves = saved_moves()
    ann.use("back")
    ann.press("Practice", "Play a whole game")
    assert (EN(ann.body.advice), saved_moves()) == ("You have a game that is not finished yet.", moves)
    ann.press("Throw it away")
    assert (ann.title, len(saved_moves()) < len(moves)) == ("A whole game", True)
    ann.use("back")
    assert ann.title == "Practice"


def test_the_owl_cannot_peek_undo_and_peek_again():
    text = night("rooster", "wolf", "owl", "goose", phase="dawn")
    ann = playing(Room(read(text), Seating(SEATS[:4])))
    ann.press("I want to use it", "I am C", "B")
    assert "Wolf" in EN(ann.body.prompt)
    moves = match_of(ann.top.room).moves[:]
    ann.use("undo")
    assert ("a secret has been seen" in ann.host, match_of(ann.top.room).moves) == (True, moves)


def test_a_review_is_resumed_and_a_hint_leaves_its_question_in_sight():
    ann = Visitor()
    ann.press("Practice", "Five-minute review")
    ann.act(ann.body.tiles[0].action)
    ann.press("Continue")
    question = ann.host
    ann.use("hint")
    assert ann.host.startswith(f"{question}\n")
    assert Visitor().host == question
    ann.use("back")
    ann.press("Go on with your five-minute review")
    assert (ann.host, EN(ann.session.page().corner)) == (question, "question 2 of 10")


def test_a_review_its_replay_and_a_what_if_survive_a_reload():
    ann = playing(played(TOWN.id))
    finished = saved_moves()
    ann.catch_up()
    ann.press("Review the game")
    assert Visitor().labels == ann.labels
    ann.press("Move")
    assert (Visitor().title, EN(Visitor().body.prompt)) == (ann.title, EN(ann.body.prompt))
    ann.press("What if")
    ann.follow_hint()
    again = Visitor()
    assert (again.title, again.top.room.as_text()) == ("What if…", ann.top.room.as_text())
    again.use("back", "back")
    assert (again.title, saved_moves()) == ("Review the game", finished)
