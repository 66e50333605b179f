import json

import pytest

from tests.presenters.visitor import Visitor, rows
from tests.rooms.inside import follow_advice, match_of
from tests.support import EN, run
from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.games import game_ids, load_game, load_habits
from tutor.learning.play.bots import BOTS
from tutor.learning.play.rivals import RIVALS
from tutor.learning.progress.wins import record_win, rivals_met, wins_of
from tutor.learning.rooms.new_room import line_up, new_room
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.learning.rooms.talk import bot_remark
from tutor.presenters import routes
from tutor.presenters.pages.lists import Item, Swing
from tutor.presenters.practice.game import start_game
from tutor.wording.cast import CAST_FACES, shown_names
from tutor.wording.narrator import Narrator

TOWN, NIGHT = "zombie-town", "animals-night"
each_game = pytest.mark.parametrize("game_id", game_ids("rivals"))


def against(level, game_id=TOWN, seed=1, seats=4):
    return new_room(load_game(game_id), line_up(game_id, level, seats), {}, seed=seed)


def play_out(ann):
    while choice := ann.top.room.sight(SEATS[0]).choice:
        ann.catch_up()
        ann.act(ann.top.make, choice.advice().move)
    ann.catch_up()


def winner():
    for seed in range(20):
        room = against("easy", seed=seed)
        while not room.finished():
            follow_advice(room)
        if SEATS[0] in match_of(room).state.winners:
            ann = Visitor()
            ann.act(start_game, ann.session, against("easy", seed=seed))
            play_out(ann)
            return ann
    raise AssertionError


@each_game
def test_rivals_keep_their_habits_and_use_no_secret(game_id):
    game, chance, kept = load_game(game_id), Chance(3), set()
    for seed in range(2 if game_id == NIGHT else 8):
        for rivals in (list(RIVALS)[:3], list(RIVALS)[3:6]):
            match = match_of(against("easy", game_id, seed)).fork()
            for _ in range(60):
                match.run()
                if match.over:
                    break
                seat = match.waiting()[0]
                rival = RIVALS[chance.pick(rivals)]
                habit, view = load_habits(game_id)[rival.habit(game_id)], game.view(match.state, seat)
                luck = chance.below(999)
                move = BOTS[rival.id](match, seat, Chance(luck))
                assert BOTS[rival.id](match.fork(game.reguess(match.state, seat, chance)), seat, Chance(luck)) == move
                likings = {habit(view, each) for each in match.legal_moves(seat)}
                assert (habit(view, move), match.make(move)) == (max(likings), None)
                kept |= {rival.habit(game_id)} if len(likings) > 1 else set()
    assert kept == set(load_habits(game_id))
    assert all(EN(rival.habit_line(game_id)) for rival in RIVALS.values())


@each_game
def test_every_table_is_filled_and_saved_with_its_rivals(game_id):
    room = against("hard", game_id, seats=load_game(game_id).players[-1])
    again = Room.read(Source("saved", room.as_text()))
    assert (again.seating, again.narrator.faces) == (room.seating, room.narrator.faces)
    assert [EN(name) for name in again.narrator.names[:4]] == ["Ann", "Wen", "Ting", "Jay"]
    with pytest.raises(InvalidFile):
        Room.read(Source("saved", room.as_text().replace('"wen"', '"nobody"')))


def test_friends_get_rivals_but_no_namesake():
    assert [each.id for each in line_up(TOWN, "easy", 4, names=("阿凱", "Sam")).rivals] == ["mei", "bo"]
    party = Party(NIGHT, seats=4)
    party.join("Kai")
    party.start()
    assert [(each.name, each.face) for each in party.sight("").members if each.is_bot] == [
        (each.filed, each.face) for each in party._room.seating.rivals
    ]
    assert len(party._room.seating.rivals) == 3


def test_a_game_starts_in_one_tap_and_rivals_get_harder_as_they_are_beaten():
    ann = Visitor()
    record_win(ann.progress, TOWN, "1", ["kai", "mei", "bo"])
    ann.act(ann.session.nav.open, routes.Practice(TOWN))
    ann.press("Play a whole game")
    assert [each.id for each in ann.top.room.seating.rivals] == ["lin", "hao", "yu"]
    assert [each.face for each in ann.body.scene.layout.players if "rival" in each.face]


def test_a_win_counts_once_and_play_again_deals_anew():
    ann = winner()
    won, text = wins_of(ann.progress, TOWN), ann.top.room.as_text()
    assert (won.games, set(won.rivals), rivals_met(ann.progress, TOWN)) == (1, *[{"kai", "mei", "bo"}] * 2)
    ann.use("undo")
    play_out(ann)
    ann = Visitor()
    ann.press("Review the game", "Move", "What if")
    assert len(ann.top.room.seating.rivals) == 3
    play_out(ann)
    assert "Play again" not in ann.labels
    ann.use("back", "back", "back")
    assert wins_of(ann.progress, TOWN) == won
    ann.press("Play again")
    assert (ann.top.room.finished(), len(ann.top.room.seating.rivals)) == (None, 3)
    assert Visitor().top.room.as_text() == ann.top.room.as_text() != text


def test_the_review_keeps_its_figures_until_asked_and_replies_at_the_row(monkeypatch):
    ann = winner()
    ann.press("Review the game")
    notes = " ".join(EN(row.note) for row in rows(ann.body, Item))
    assert ("%" in notes, "out of 100" in notes, "Never puts down a location." in notes) == (False, False, True)
    ann.press("Show the numbers")
    assert rows(ann.body, Swing)
    monkeypatch.setattr(ann.top.review, "under", lambda *_: None)
    advice = ann.body.advice
    for row in (-1, -2):
        ann.act(rows(ann.body)[row].action)
        replied = [each.label for each in rows(ann.body, Item) if "changed nothing" in EN(each.note)]
        assert (replied, ann.body.advice) == ([rows(ann.body)[row].label], advice)
    ann.press("Kai")
    assert "Kai" in ann.title


def test_rivals_talk_in_their_own_manner_and_the_review_has_the_talk(monkeypatch):
    heard = {}

    def listening(match, seat, chance, manner):
        heard[seat] = manner
        return bot_remark(match, seat, chance, manner)

    monkeypatch.setattr("tutor.learning.rooms.proceedings.bot_remark", listening)
    ann = Visitor()
    ann.act(start_game, ann.session, new_room(load_game(NIGHT), Seating(bots=("", "lin", "hao", "kai")), {}, seed=1))
    play_out(ann)
    assert [(heard[at].honesty, heard[at].remembers) for at in (1, 2, 3)] == [(1, True), (0, True), (0.2, False)]
    ann.press("Review the game")
    assert "The talk in round 1" in ann.labels


def test_the_cast_keep_their_faces_in_any_seat_and_nobody_shares_one():
    faces = Narrator(TOWN, [*shown_names(["Mei"]), "Sam", "Sue", *shown_names(["Kai"])]).faces
    assert (faces[0], faces[3] + "-rival", len(set(faces))) == (CAST_FACES["Mei"], RIVALS["kai"].face, 4)


def test_one_kind_of_bot_fills_the_usual_table():
    assert len(json.loads(run("simulate", TOWN, "--bots", "coach", "--games", 1, "--json")[1])["wins"]) == 4


@pytest.mark.sweep
@each_game
def test_simulate_tells_the_levels_apart(game_id):
    bots = "easy,normal,hard,easy"
    easy, normal, hard, _ = json.loads(run("simulate", game_id, "--bots", bots, "--games", 200, "--json")[1])["wins"]
    assert easy < normal < hard
