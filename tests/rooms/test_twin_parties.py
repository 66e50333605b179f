"""Two games that differ only in a secret send the same bytes at the same times to everyone who does not know it."""

import time

import pytest

from tests.rooms.evening import session_at, started_party
from tests.rooms.inside import make, match_of
from tests.rooms.on_the_clock import TICK, B, D
from tests.support import night, read, town
from tutor.engine.moves import PASS, Move
from tutor.engine.viewers import PUBLIC
from tutor.learning.play.bots import BOTS
from tutor.learning.rooms.party.party import Party
from tutor.learning.rooms.room import Room
from tutor.web.visit import Visit


def plain_move(match, seat, _=None):
    """The same whatever the seat's secrets, since what a player openly does is no leak."""
    return max(match.legal_moves(seat), key=lambda move: (move.verb == PASS, move.pieces == (B,)))


def plain_line(match, seat, _):
    """Likewise: the words are the speaker's to give away."""
    return match.game.floor(match.state, seat).legal_moves(match.state, seat)[0]


def sent(monkeypatch, text, until, *, people, away=None):
    """For A, B and the table's own screen: each page that is sent and when, and then when `until` came."""
    table, now, thoughts = read(text), 0.0, set()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    monkeypatch.setattr(Party, "save", lambda _: None)
    for bot in BOTS:
        monkeypatch.setitem(BOTS, bot, lambda match, seat, _: thoughts.add(now) or plain_move(match, seat))
    monkeypatch.setattr(
        "tutor.learning.rooms.conductor.bot_remark", lambda *asked: thoughts.add(now) or plain_line(*asked[:3])
    )
    party, members = started_party(table.game.id, len(table.position.names), people)
    screen, _ = party.join_as_screen()
    room = party._room = Room(table, party.room.seating)
    visits = [Visit(session_at(party, member)) for member in (*members[:2], screen)]
    replies, keys = [[] for _ in visits], [None] * len(visits)

    def poll():
        """Whether any page has changed."""
        before = keys[:]
        for at, visit in enumerate(visits):
            if "html" in (reply := visit.answer({"page": keys[at]})):
                replies[at].append((now, reply["page"].split(".")[1], reply["html"]))
            keys[at] = reply["page"]
        return keys != before

    poll()
    while True:
        now += TICK
        for member in (screen, *(member for seat, member in enumerate(members) if seat != away)):
            party.seen(member, now)
        party.tick(now)
        if any(until(beat.record) for beat in room.sight(PUBLIC).beats):
            break
        assert not (poll() and now in thoughts), "A page had to wait for a bot to think."
        for seat in (seat for seat in room.seating.people if seat != away and now % 1 == 0):
            if room.sight(seat).choice:
                make(room, plain_move(match_of(room), seat))
            elif (floor := room.sight(seat).floor) and seat == B and not room.sight(B).own_moves:
                room.submit(B, floor.decision, Move(B, "accuse", (D,)))
            elif (clock := room.sight(seat).clock) and clock.kind == "talk" and not room.sight(seat).playing:
                room.ready(seat)
            poll()
    assert min(map(len, replies)) > 4
    return [[*pages, now] for pages in replies]


SEATINGS = {"people": {"people": 4}, "a bot": {"people": 3}, "away": {"people": 4, "away": D}, "bots": {"people": 2}}
POWERS = ("cow", "donkey", "pig", "mouse", "leopard", "sheep", "owl")
SAMPLE = [("cow", "a bot")]


@pytest.mark.parametrize(
    ("power", "seating"),
    [
        pytest.param(power, seating, marks=() if (power, seating) in SAMPLE else pytest.mark.sweep)
        for at, power in enumerate(POWERS)
        for seating in (SEATINGS if power in ("cow", "owl") else [[*SEATINGS][at % len(SEATINGS)]])
    ],
)
def test_nobody_can_tell_who_holds_a_power(monkeypatch, power, seating):
    """A knows the center cards, so to A only the holder differs. To the others, also whether anybody holds it."""
    held_by_c, held_by_d, vacant = (
        sent(
            monkeypatch,
            night("rooster", "wolf", third, fourth, center=(spare, "fox"), phase="vote"),
            lambda record: record.key == "reveals",
            **SEATINGS[seating],
        )
        for third, fourth, spare in ((power, "goose", "goose"), ("goose", power, "goose"), ("goose", "goose", power))
    )
    assert any("is the Wolf!" in html for _, _, html in held_by_c[2][:-1])
    assert held_by_c == held_by_d
    assert held_by_c[1:] == vacant[1:]


@pytest.mark.sweep
@pytest.mark.parametrize("seating", ["people", "bots"])
def test_nobody_can_tell_whether_a_player_who_passes_had_anything_to_play(monkeypatch, seating):
    with_place, without = (
        sent(
            monkeypatch,
            town({}, {}, {"hand": [third]}, {"character": "nurse", "hand": [fourth]}),
            lambda record: record.key == "turn-begins" and record.facts["who"] == D,
            **SEATINGS[seating],
        )
        for third, fourth in (("clinic", "chainsaw"), ("chainsaw", "clinic"))
    )
    assert with_place == without
