"""What every game must do, tried on seeded random play. Nothing here knows which game it is."""

import re
from collections import Counter
from functools import cache
from itertools import islice, product

import pytest

from tests.support import file_text, read
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import PASS, SEATS, Move, Seat
from tutor.engine.picking import menu
from tutor.engine.position import Position
from tutor.engine.records import Record, fired, seen_by
from tutor.engine.steps import Decision
from tutor.engine.viewers import ALL_SECRETS, PUBLIC, Onlooker
from tutor.games import game_ids, load_coach, load_game
from tutor.i18n import shipped_languages, translator
from tutor.tables.notation import Notation
from tutor.tables.playing import play_moves, play_table
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

MOST_MOVES = 250


@pytest.fixture(params=[*game_ids(), "orchard"])
def game_id(request):
    if request.param == "orchard":
        request.getfixturevalue("orchard")
    return request.param


def new_position(game, seed):
    chance = Chance(seed)
    rulings = {switch: chance.pick(values) for switch, values in game.switches.items()}
    return Position.new_game("ABCDEFGHIJKL"[: game.players[seed % len(game.players)]], seed, rulings)


def decisions(game_id, seeds):
    """Each match at each of its decisions, with a source of chance."""
    game = load_game(game_id)
    for seed in seeds:
        match, chance = Match(game, game.start(new_position(game, seed))), Chance(seed)
        match.run()
        while not match.over and len(match.moves) < MOST_MOVES:
            yield match, Chance(seed * 1000 + len(match.moves))
            assert match.make(chance.pick(match.legal_moves(chance.pick(match.waiting())))) is None
            match.run()


def wild_move(match, chance):
    """Known words in any order, or a legal move with one thing changed."""
    game, seats = match.game, match.state.seats
    legal = chance.pick(match.legal_moves(match.waiting()[0]))
    pieces = [*game.pieces, *seats, *legal.pieces * 10]
    match chance.below(5):
        case 0:
            return legal._replace(seat=chance.pick(seats))
        case 1:
            return legal._replace(verb=chance.pick(game.verbs))
        case 2:
            return legal.plus(chance.pick(pieces))
        case 3:
            return legal._replace(pieces=(*legal.pieces[:-1], *[chance.pick(pieces)] * chance.below(2)))
    seat = chance.pick([legal.seat, *seats])
    return Move(seat, chance.pick(game.verbs), tuple(chance.pick(pieces) for _ in range(chance.below(4))))


def unordered(move):
    return move.seat, move.verb, sorted(map(repr, move.pieces))


def finished(game_id, seeds):
    return list({id(match): match for match, _ in decisions(game_id, seeds)}.values())


@cache
def records_and_refusals(game_id):
    found = [entry for match in finished(game_id, range(150)) for entry in match.log]
    for match, chance in decisions(game_id, range(25)):
        found += filter(None, (match.check(wild_move(match, chance)) for _ in range(10)))
        found += filter(None, (option.refusal for option in menu(match, match.waiting()[0]).options))
    return found + [entry.cover for entry in found if entry.cover]


def test_no_card_is_lost_or_doubled(game_id):
    boxes = {}
    for match, _ in decisions(game_id, range(40)):
        cards = sorted(match.game.inventory(match.state))
        assert boxes.setdefault(match, cards) == cards


def test_legal_moves_are_exactly_those_not_refused(game_id):
    for match, chance in decisions(game_id, range(12)):
        legal = [move for seat in match.state.seats for move in match.legal_moves(seat)]
        assert len(set(legal)) == len(legal) > 0
        assert not any(map(match.check, legal))
        listed = [unordered(move) for move in legal]
        for move in (wild_move(match, chance) for _ in range(15)):
            assert match.check(move) or unordered(move) in listed, move


def test_picking_piece_by_piece_reaches_every_legal_move_and_no_other(game_id):
    def reachable(match, seat, begun=None):
        options = [option for option in menu(match, seat, begun).options if not option.refusal]
        assert options
        for option in options:
            yield from [option.move] if option.final else reachable(match, seat, option.move)

    for match, _ in decisions(game_id, range(6)):
        seat = match.waiting()[0]
        picked = {repr(unordered(move)) for move in reachable(match, seat)}
        assert picked == {repr(unordered(move)) for move in match.legal_moves(seat)}


def test_a_refusal_changes_nothing(game_id):
    for match, chance in decisions(game_id, range(8)):
        trial = match.fork()
        if play_moves(trial, [wild_move(match, chance)]):
            assert (trial.state, trial.log, trial.moves) == (match.state, [], [])


def test_a_copy_plays_the_same_and_shares_nothing(game_id):
    for match, chance in decisions(game_id, range(8)):
        before, first, second = repr(match.state), match.fork(), match.fork()
        assert first.state == match.state
        move = chance.pick(match.legal_moves(match.waiting()[0]))
        for twin in (first, second):
            twin.make(move)
            twin.run()
        assert (first.state, first.log) == (second.state, second.log)
        assert repr(match.state) == before


def test_a_saved_game_replays_the_same(game_id):
    for seed, match in enumerate(finished(game_id, range(12))):
        position = new_position(match.game, seed)
        moves = [Notation(match.game, position.names).write(move) for move in match.moves]
        text = file_text(game_id, position.seats, seed=seed, rulings=position.rulings, moves=moves, until="choice")
        replay, refusal = play_table(read(text))
        assert (refusal, replay.state, replay.log) == (None, match.state, match.log)


def test_reguessing_the_secrets_leaves_what_a_seat_knows_unchanged(game_id):
    changed = 0
    for match, chance in decisions(game_id, range(12)):
        game, seat = match.game, chance.pick(match.state.seats)
        twin = match.fork(game.reguess(match.state, seat, chance))
        assert game.view(twin.state, seat) == game.view(match.state, seat)
        assert sorted(game.inventory(twin.state)) == sorted(game.inventory(match.state))
        assert twin.waiting(seat) == match.waiting(seat)
        assert twin.legal_moves(seat) == match.legal_moves(seat)
        for move in (wild_move(match, chance)._replace(seat=seat) for _ in range(8)):
            assert twin.check(move) == match.check(move)
        if seat in match.waiting():
            assert menu(twin, seat) == menu(match, seat)
        changed += game.view(twin.state, ALL_SECRETS) != game.view(match.state, ALL_SECRETS)
    assert changed > 100


def viewers_of(match, chance):
    return {"seat": chance.pick(match.state.seats), "public": PUBLIC}


def check_views_keep_secrets(game_id):
    """Dealing again what a viewer cannot see must change the table, and must not change the view."""
    tried, changed = 0, Counter()
    for match, chance in decisions(game_id, range(6)):
        game, state, tried = match.game, match.state, tried + 1
        for kind, viewer in viewers_of(match, chance).items():
            guess = game.reguess(state, viewer, chance)
            assert game.view(guess, viewer) == game.view(state, viewer), "a view shows a secret"
            changed[kind] += game.table(game.view(guess, ALL_SECRETS)) != game.table(game.view(state, ALL_SECRETS))
    assert min(changed.values()) > tried / 2, "a view leaves no secret"


def check_records_keep_secrets(game_id):
    """Where two tables with different secrets look the same to a viewer throughout, they must be told the same."""
    compared = Counter()
    for match, chance in decisions(game_id, range(6)):
        game, move = match.game, chance.pick(match.legal_moves(match.waiting()[0]))
        for kind, viewer in viewers_of(match, chance).items():
            states = match.state.copy(), game.reguess(match.state, viewer, chance)
            pair = [Match(game, state, filmed=True) for state in states]
            if type(pair[0].decision) is not type(pair[1].decision) or any(each.check(move) for each in pair):
                continue
            for each in pair:
                each.make(move)
                each.run(PUBLIC)
            first, second = ({repr(game.view(state, viewer)) for state in (*each.frames, each.state)} for each in pair)
            if first == second:
                assert seen_by(pair[0].log, viewer) == seen_by(pair[1].log, viewer), "a record tells a secret"
                compared[kind] += pair[0].log != pair[1].log
    assert min(compared["seat"], compared["public"]) > 10


def test_a_view_holds_only_what_its_viewer_may_know(game_id):
    check_views_keep_secrets(game_id)


def test_a_record_tells_only_what_its_viewer_may_know(game_id):
    check_records_keep_secrets(game_id)


@pytest.mark.parametrize("leaks_to", [Seat, Onlooker])
def test_a_game_whose_views_leak_fails_the_contract(game_id, leaks_to, monkeypatch):
    honest = load_game(game_id).view

    def leaky(state, viewer):
        return honest(state, ALL_SECRETS if isinstance(viewer, leaks_to) else viewer)._replace(viewer=viewer)

    monkeypatch.setattr(type(load_game(game_id)), "view", staticmethod(leaky))
    with pytest.raises(AssertionError, match=r"a view (shows a|leaves no) secret"):
        check_views_keep_secrets(game_id)


@pytest.mark.parametrize("audience", [PUBLIC, SEATS], ids=["public", "every-seat"])
def test_a_game_whose_records_leak_fails_the_contract(game_id, audience, monkeypatch):
    monkeypatch.setattr(Record, "only_for", lambda entry, *seats, cover=None: entry._replace(audience=audience))
    with pytest.raises(AssertionError, match="a record tells a secret"):
        check_records_keep_secrets(game_id)


def test_the_public_knows_only_what_every_seat_knows(game_id):
    def leaves(value):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in leaves(item)] if isinstance(value, dict | list) else [value]

    for match, _ in decisions(game_id, range(4)):
        game, state = match.game, match.state
        public = leaves(game.table(game.view(state, PUBLIC)))
        for seat in state.seats:
            own = leaves(game.table(game.view(state, seat)))
            assert all(known in (None, seen) for known, seen in zip(public, own, strict=True))
            assert set(match.waiting(PUBLIC)) <= set(match.waiting(seat))


def test_a_record_as_it_is_seen_has_nothing_attached(game_id):
    for match in finished(game_id, range(4)):
        for viewer in (*match.state.seats, PUBLIC, ALL_SECRETS):
            assert all(entry.cover is None and entry.audience is PUBLIC for entry in seen_by(match.log, viewer))


@pytest.mark.parametrize("game_id", game_ids("coach"))
def test_every_viewer_has_insights_and_they_render(game_id):
    game, narrator, found = load_game(game_id), Narrator(game_id, "ABCDEFGHIJKL"), {}
    states = [match.state.copy() for match, _ in islice(decisions(game_id, range(6)), 0, None, 3)]
    states += [game.start(new_position(game, 0)), *(match.state for match in finished(game_id, range(3)))]
    for state in states:
        for viewer in (SEATS[0], PUBLIC, ALL_SECRETS):
            insights = load_coach(game.id).insights(game.view(state, viewer))
            assert insights
            found |= {(entry.key, entry.also): entry for entry in insights}
    for entry in found.values():
        assert set(entry.rules) <= set(rulebook(game_id))
        assert not any("{" in translator(code)(narrator.in_full(entry)) for code in shipped_languages())


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game_id", "language"), [*product(game_ids(), shipped_languages()), ("orchard", "en")], indirect=["game_id"]
)
def test_every_record_renders(game_id, language):
    say, narrator = translator(language), Narrator(game_id, "ABCDEFGHIJKL")
    shapes = {
        (entry.key, entry.also, str(entry.facts.get("cards"))[:14]): entry for entry in records_and_refusals(game_id)
    }
    for entry in shapes.values():
        for text in (say(narrator.text(entry)), say(narrator.because(entry))):
            assert text.endswith(tuple(".!。！")), (entry, text)
            assert not re.search(r"[{}]|  | [.,]|[a-z]-[a-z]|\(\)", text), (entry, text)
            assert language == "en" or not re.search("[A-Za-z]{2}", text), (entry, text)


def test_every_prompt_and_move_renders(game_id):
    narrator = Narrator(game_id, "ABCDEFGHIJKL")
    for match, chance in decisions(game_id, range(10)):
        seat = match.waiting()[0]
        asked = menu(match, seat)
        phrases = [asked.prompt, match.game.describe(chance.pick(match.legal_moves(seat)))]
        phrases += [menu(match, seat, o.move).prompt for o in asked.options if not o.final and not o.refusal]
        for phrase in phrases:
            assert all("{" not in translator(code)(narrator.phrase(phrase)) for code in shipped_languages())


def test_every_rule_in_the_catalogue_fires_and_no_other(game_id):
    assert fired(records_and_refusals(game_id)) == set(rulebook(game_id))


def test_the_catalogue_has_the_ids_that_every_game_has(game_id):
    game, rules = load_game(game_id), rulebook(game_id)
    phases = [f"{phase}-phase" for phase in game.phases]
    assert {"setup", "winning", "turn-order", *phases, *game.switches, *game.card_types} <= set(rules)
    assert all(related in rules for rule in rules.values() for related in rule.related)
    assert {rule.id: list(rule.readings) for rule in rules.values() if rule.readings} == dict(game.switches)
    assert PASS in game.verbs


def test_random_play_comes_to_an_end(game_id):
    assert sum(bool(match.over and match.state.winners) for match in finished(game_id, range(20))) >= 15


def test_a_quicker_list_of_legal_moves_is_the_same_list(game_id):
    for match, _ in decisions(game_id, range(40)):
        asked = match.decision, match.state, match.waiting()[0]
        assert type(match.decision).legal_moves(*asked) == Decision.legal_moves(*asked)
