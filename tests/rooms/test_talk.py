"""Talk in a room: alone, where the vote waits, and among devices, where the clock does not."""

from tests.rooms.inside import follow_advice, make, match_of, new_room, reopened
from tests.rooms.on_the_clock import A, B, C, D, Ticker, room_of
from tests.support import read
from tutor.engine.moves import READY, Move
from tutor.engine.viewers import PUBLIC
from tutor.learning.rooms.seating import Seating
from tutor.tables.playing import play_table


def speakers(room):
    return [beat.record.facts["who"] for beat in room.sight(PUBLIC).beats if beat.record.key == "says"]


def alone_at_the_talk():
    room = new_room("animals-night", 5, role="goose")
    while not match_of(room).is_talking:
        follow_advice(room)
    return room


def say(room, move):
    return room.submit(move.seat, room.sight(move.seat).floor.decision, move)


def among_devices(people):
    ticker = Ticker(room_of("goose", "pig", people=people))
    ticker.until_clock("talk")
    return ticker, ticker.room


def test_bots_open_the_talk_and_whoever_is_accused_answers():
    room = alone_at_the_talk()
    line = room.sight(A).choice.picks(None).options[0].move
    assert (len(speakers(room)), line.verb) == (2, "accuse")
    make(room, line)
    assert speakers(room)[2:] == [A, line.pieces[0]]
    assert not match_of(room).state.ballots


def test_talk_survives_a_reload_and_an_undo():
    room = alone_at_the_talk()
    texts = []
    for line in (Move(A, "claim", ("wolf",)), Move(A, READY)):
        texts.append(room.as_text())
        make(room, line)
        assert match_of(reopened(room)).log == match_of(room).log
    for text in reversed(texts):
        room.undo()
        assert room.as_text() == text
        assert room.sight(A).choice.picks(None).prompt.key == "ask-talk"


def test_a_game_with_talk_replays_to_the_same_end():
    room = alone_at_the_talk()
    while not room.finished():
        follow_advice(room)
    replayed, refusal = play_table(read(room.as_text()))
    assert (refusal, replayed.log) == (None, match_of(room).log)


def test_nothing_is_said_for_a_person_even_while_a_bot_plays_for_them():
    ticker, room = among_devices(3)
    room.reseat(Seating((A, B, C), has_devices=True, away=frozenset([C])))
    say(room, Move(A, "accuse", (C,)))
    while match_of(room).state.round < 3 and not room.finished():
        ticker.tick(1)
        if choice := room.sight(A).choice:
            make(room, choice.advice().move)
    assert C in room.sight(PUBLIC).covered
    assert [seat for seat in speakers(room) if seat != D] == [A]


def test_a_person_waits_for_their_last_line_to_be_shown_and_has_three():
    ticker, room = among_devices(4)
    for other in (B, C, D):
        decision = ticker.until(lambda sight: sight.floor, A).floor.decision
        for _ in range(2):
            assert room.submit(A, decision, Move(A, "accuse", (other,))) is None
        assert room.sight(A).floor is None
    offered = ticker.until(lambda sight: sight.floor, A).floor.picks(None).options
    assert (speakers(room), [pick.move.verb for pick in offered]) == ([A] * 3, [READY])
    assert say(room, Move(A, "vouch", (B,))).key == "said-enough"


def test_one_persons_ready_does_not_silence_the_rest_and_a_reopened_room_talks_on():
    ticker, room = among_devices(4)
    say(room, Move(A, READY))
    say(room, Move(B, "claim", ("goose",)))
    ticker.wait(6)
    again = Ticker(reopened(room))
    assert again.until_clock("talk")
    assert speakers(again.room) == [B]
    assert again.room.sight(C).floor


def test_a_line_that_comes_after_the_talk_is_dropped():
    ticker, room = among_devices(4)
    decision = room.sight(A).floor.decision
    ticker.until_asked(A)
    room.submit(A, decision, Move(A, "accuse", (B,)))
    assert not match_of(room).state.said
