"""Two games that differ only in what a seat cannot know give that seat the same output and the same screen.

Each pair is one position with its secrets dealt twice. Both are then played with the same moves, for as long as those
are legal in both and have shown the seat the same cards; whatever else differed would be a leak.
"""

from itertools import islice

import pytest

from tests.games.test_contract import decisions
from tests.presenters.friends import on_show, sit_down
from tests.presenters.visitor import loose_scenario
from tests.support import file_text, read, run, toml
from tests.terminal.driving import in_event_loop, learner
from tutor.engine.moves import PASS, SEATS
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.files.problems import InvalidFile
from tutor.games import game_ids, load_coach
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.tables.notation import Notation

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def position_of(match, state):
    game = match.game
    table = game.table(game.view(state, ALL_SECRETS))

    def given(keys):
        return {key: value for key, value in keys.items() if value is not None}

    top = {key: table[key] for key in ("phase", *game.table_fields) if key in table}
    top = {
        key: [given(item) if isinstance(item, dict) else item for item in value] if isinstance(value, list) else value
        for key, value in top.items()
    }
    return [given(seat) for seat in table["seat"]], {**top, "rulings": dict(state.rulings)}


def twins(game_id, seeds, every, viewer=None):
    """The seat, and for each of two games its file's text."""
    for count, (match, chance) in enumerate(decisions(game_id, seeds)):
        if count % every:
            continue
        try:
            seats, top = position_of(match, match.state)
            first = read(file_text(game_id, seats, **top)).start()
        except InvalidFile:
            continue  # Between choosing a character and being dealt a hand, or between dying and dealing.
        game, seat = first.game, viewer or chance.pick(first.state.seats)
        pair = [position_of(first, state) for state in (first.state, game.reguess(first.state, seat, chance))]
        matches = [
            read(file_text(game_id, seats, seed=seed, **top)).start(filmed=True)
            for seed, (seats, top) in enumerate(pair)
        ]
        moves = shared_moves(matches, seat, chance)
        if moves is not None and pair[0] != pair[1]:
            yield seat, [(seats, {**top, "seed": seed, "moves": moves}) for seed, (seats, top) in enumerate(pair)]


def cards_seen(match, seat):
    """Only the faces, so that no leak through the log, the waiting list or a pause can hide behind this filter."""
    views = [match.game.view(state, seat) for state in (*match.frames, match.state)]
    tables = [match.game.table(view) for view in views]
    faces = {repr([table.get(key) for key in ("seat", "discard", "in_play", "center")]) for table in tables}
    return faces, load_coach(match.game.id).insights(views[-1])


def shared_moves(matches, seat, chance):
    moves, written = None, []
    notation = Notation(matches[0].game, matches[0].state.names)
    for _ in range(1 + chance.below(14)):
        for match in matches:
            match.run()
            while match.decision and match.decision.secret and seat not in match.waiting():
                match.pass_decision()
                match.run()
        if matches[0].over or cards_seen(matches[0], seat) != cards_seen(matches[1], seat):
            break
        moves = written[:]
        mover = matches[0].waiting()[0]
        both = [move for move in matches[0].legal_moves(mover) if matches[1].check(move) is None]
        # Passing two different decisions is not the same move.
        if not both or type(matches[0].decision) is not type(matches[1].decision):
            break
        move = chance.pick(both)
        for match in matches:
            match.make(move)
        written.append(notation.write(move))
    return moves


@pytest.mark.sweep
def test_explain_is_the_same_byte_for_byte(game_id, tmp_path):
    compared = 0
    for seat, games in twins(game_id, range(30), every=7):
        name = "ABCDEFGHIJKL"[seat]
        refused = [f"{name} {PASS} {name}"]
        for extra in [[], refused] if compared % 4 == 0 else [[]]:
            outputs = []
            for seats, top in games:
                text = file_text(game_id, seats, **{**top, "moves": top["moves"] + extra, "until": "choice"})
                (tmp_path / "t.toml").write_text(text, "utf-8")
                outputs.append(
                    [run("explain", tmp_path / "t.toml", "--seat", name, *flags) for flags in ([], ["--json"])]
                )
            assert outputs[0] == outputs[1], games
        compared += 1
    assert compared > 40


@pytest.mark.sweep
@in_event_loop
async def test_the_screen_is_the_same(game_id, tmp_path):
    compared = 0
    async with learner("en", "zh_Hant", size=(120, 40)) as ann:
        for seat, games in islice(twins(game_id, range(20), every=23), 6):
            screens = []
            for seats, top in games:
                path = tmp_path / "s.toml"
                path.write_text(
                    file_text(game_id, seats, you="ABCDEFGHIJKL"[seat], **top) + f"[[step]]\nsay = {toml('Look.')}\n",
                    "utf-8",
                )
                await ann.open_material(loose_scenario(path, game_id))
                table = ann.app.export_screenshot()
                await ann.press("f5")
                screens.append((table, ann.sees))
                await ann.press("escape", "escape")
            assert screens[0] == screens[1], games
            compared += 1
    assert compared == 6


@pytest.mark.sweep
def test_the_public_pages_of_a_shared_screen_are_the_same(game_id):
    compared = 0
    for _, games in islice(twins(game_id, range(20), every=11, viewer=PUBLIC), 20):
        pages = []
        for seats, top in games:
            friends = sit_down(Room(read(file_text(game_id, seats, **top)), Seating(SEATS[: len(seats)])))
            pages.append([on_show(friends)])
            while friends.top.playback.beat and "I want to use it" not in friends.labels:
                friends.act(friends.top.next_beat)
                pages[-1].append(on_show(friends))
        assert pages[0] == pages[1], games
        compared += len(pages[0])
    assert compared > 30
