import json
import re

import pytest

from tests.games.test_contract import decisions
from tests.rooms.inside import follow_advice, make, match_of, played, to_move
from tests.support import EN, ZH, run
from tests.sweeps import sampled
from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.files.source import Source
from tutor.games import game_ids, load_game, load_teaching
from tutor.learning.play.bots import advice_for
from tutor.learning.play.drills import make_drill
from tutor.learning.play.new_table import new_table
from tutor.learning.progress.kept import drills as kept_drills
from tutor.learning.progress.kept.drills import KeptDrills
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.rooms.review import Review
from tutor.learning.rooms.room import Room
from tutor.learning.rooms.seating import Seating
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

each_game = pytest.mark.parametrize("game_id", game_ids())


@pytest.mark.parametrize("game_id", sampled(game_ids(), 0))
def test_the_coach_is_legal_gives_a_reason_and_uses_no_secret(game_id):
    narrator = Narrator(game_id, "ABCDEFGHIJKL")
    for number, (match, chance) in enumerate(decisions(game_id, range(9))):
        seat = match.waiting()[0]
        if number % 7 and not match.decision.secret and game_id != game_ids()[0]:
            continue
        advice = advice_for(match, seat, Chance(0))
        assert match.check(advice.move) is None
        assert not any("{" in say(narrator.phrase(advice.reason)) for say in (EN, ZH))
        assert advice_for(match.fork(match.game.reguess(match.state, seat, chance)), seat, Chance(0)) == advice


@pytest.mark.sweep
@each_game
def test_the_coach_beats_random_players(game_id):
    status, out, _ = run(
        "simulate",
        game_id,
        "--players",
        4,
        "--games",
        160,
        "--seed",
        1,
        "--bots",
        "random,coach,random,random",
        "--json",
    )
    result = json.loads(out)
    assert (status, list(result), sum(result["wins"])) == (
        0,
        ["games", "decisions", "cpu_seconds", "wins"],
        pytest.approx(160),
    )
    assert result["wins"][1] >= 1.5 * 160 / 4


def test_simulate_charts_the_roles_and_takes_a_switch():
    usual, other = (
        run("simulate", "zombie-town", "--games", 30, *more)[1] for more in ([], ["--ruling", "dead-turns=off"])
    )
    assert re.search(r"Win rate by role\n  [A-Za-z ]+ +\d+\.\d% #{30}", usual)
    assert usual != other


@pytest.mark.parametrize(
    "argv",
    [
        "simulate zombie-town --players 9",
        "simulate zombie-town --bots coach,rnd,random",
        "simulate zombie-town --games 0",
        "simulate zombie-town --ruling dealing",
        "play chess",
        "play missing.toml",
        "play zombie-town --players 2",
    ],
)
def test_bad_arguments_are_explained(argv):
    status, _, err = run(*argv.split())
    assert (status, "terminal" in err, len(err) > 20) == (2, False, True)


@each_game
def test_any_playable_role_can_be_picked(game_id):
    game = load_game(game_id)
    for role in game.playable_roles(game.players[-1], {}):
        match = match_of(Room(new_table(game, game.players[-1], 0, {}, role)))
        assert SEATS[0] in load_teaching(game.id).holders(game.view(match.frames[-1], ALL_SECRETS), role)


@each_game
def test_a_saved_game_resumes_and_explain_replays_it(game_id, tmp_path):
    game = played(game_id, moves=25)
    assert match_of(Room.read(Source("", game.as_text()))).state == match_of(game).state
    (tmp_path / "g.toml").write_text(game.as_text(), "utf-8")
    status, out, _ = run("explain", "--json", tmp_path / "g.toml")
    assert (status, len(json.loads(out)["events"])) == (0, len(match_of(game).log))


@each_game
def test_undo_goes_back_to_the_last_real_choice(game_id):
    game = played(game_id, moves=15)
    before = match_of(game).state.copy()
    follow_advice(game)
    assert (game.undo(), match_of(game).state) == (True, before)


def test_at_one_keyboard_a_power_is_offered_aloud_whoever_holds_it():
    def calls(seed):
        game, heard = Room(new_table(load_game("animals-night"), 4, seed, {}), Seating(SEATS[:4])), []
        while match_of(game).state.round == 1 and not match_of(game).over:
            if question := game.sight(PUBLIC).call:
                heard.append((question[0].facts["role"], bool(match_of(game).waiting())))
                game.nobody_answers()
            else:
                make(game, match_of(game).legal_moves(to_move(game))[0])
        return heard

    assert {("mouse", True), ("mouse", False)} <= {call for seed in range(10) for call in calls(seed)}


@each_game
def test_a_review_finds_moments_and_branches_from_them(game_id):
    review = Review(played(game_id).finished())
    moments = review.moments()
    assert 2 <= len(moments) <= 3
    for moment in moments:
        assert match_of(review.branch(moment.choice.moves)).state == moment.choice.before.state


def test_another_reading_branches_where_it_first_matters():
    review = Review(played("zombie-town").finished())
    other = review.under("dealing", "may")
    assert (match_of(other).state.rulings["dealing"], other.refused_move, match_of(other).over) == ("may", None, False)
    assert review.under("dealing", "must") is None


@pytest.mark.sweep
@each_game
def test_every_rule_has_fresh_drills_with_one_right_answer(game_id):
    tables = set()
    for seed, rule in enumerate(rulebook(game_id)):
        drill = make_drill(load_game(game_id), rule, Chance(seed))
        assert [option.right for option in drill.options].count(True) == 1 < len(drill.options), rule
        for say in (EN, ZH):
            texts = [
                say(words) for words in (drill.question, drill.explanation, *(option.words for option in drill.options))
            ]
            assert all(text and "{" not in text for text in texts), rule
            assert len(set(texts[2:])) == len(drill.options), rule
        tables.add(repr(drill.match.state))
    assert len(tables) == len(rulebook(game_id))


def test_starting_a_run_and_opening_it_make_its_first_drill_once(monkeypatch):
    made = []
    monkeypatch.setattr(
        kept_drills, "make_drill", lambda *given, **how: made.append(given) or make_drill(*given, **how)
    )
    KeptDrills.start(progress := Progress(Store(None)), "zombie-town", ["bite"], seed=1)
    run = KeptDrills.resume(progress, "zombie-town", is_review=False)
    assert (run.drill.rule, run.drill is run.drill, len(made)) == ("bite", True, 1)


def test_drills_on_a_rule_that_there_is_not_are_refused():
    with pytest.raises(LookupError, match="no rule wolf"):
        KeptDrills.start(Progress(Store(None)), "zombie-town", ["bite", "wolf"])
