import pytest

from tests.support import EN, ZH, toml, town
from tutor.files.problems import InvalidFile
from tutor.learning.content.scenario import load_scenario
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.tables.notation import Notation

UNHURT = {
    "say": {"en": "Get through unhurt.", "zh_TW": "不要受傷。"},
    "until": "explosion",
    "goal": {"A": {"life": ">= 4"}},
    "teaches": ["shotgun"],
    "hint": "Look at what each resists.",
    "solution": ["A play keyboard cop", "A play shotgun fat"],
}
HAND = {"hand": ["shotgun", "keyboard", "fireaxe"], "zombies": ["cop", "fat"]}


@pytest.fixture
def begin(tmp_path):
    def begin(*steps, a=HAND, b=(), **top):
        tables = "".join(
            "[[step]]\n" + "".join(f"{key} = {toml(value)}\n" for key, value in step.items()) for step in steps
        )
        (tmp_path / "s.toml").write_text(town(a, b, you="A", **top) + tables, "utf-8")
        return Playthrough(load_scenario(tmp_path / "s.toml"))

    return begin


def pick(play, *moves):
    for move in moves:
        assert play.pick(Notation(play.match.game, "ABC").parse(move)) is None


def test_the_solution_is_right(begin):
    play = begin(UNHURT)
    assert ZH(play.instruction) == "不要受傷。"
    pick(play, *UNHURT["solution"])
    assert play.stage is Stage.RIGHT


def test_another_line_is_accepted_with_a_kind_word(begin):
    play = begin(UNHURT)
    pick(play, "A play fireaxe cop fat")
    assert (play.stage, play.may_proceed) == (Stage.ALSO_WORKS, True)
    assert EN(play.verdict) == "That works too! Go on, or try it again with this in mind: Shotgun."


def test_a_mistake_is_played_out_explained_and_rewound(begin):
    play = begin(UNHURT)
    pick(play, "A play keyboard cop", "A done")
    assert (play.stage, play.may_proceed) == (Stage.MISSED, False)
    assert (
        "A ended with 3 life; the goal was at least 4. A is bitten and loses 1 life (4 → 3). A still faces a Fat"
        in EN(play.verdict)
    )
    play.retry()
    assert (play.stage, play.match.state.players[0].zombies) == (Stage.CHOOSING, ["cop", "fat"])


def test_hints_climb_and_fit_the_position(begin):
    play = begin(UNHURT)
    nudge, rule, move = (EN(hint.words) for hint in play.hints())
    assert (nudge, rule[:8], move) == (UNHURT["hint"], "Weapons:", "Use the Keyboard on a Cop.")
    pick(play, "A play keyboard fat")
    assert EN(play.hints()[-1].words) == "Use the Fireaxe on a Cop."


def test_the_hint_is_undo_when_no_line_is_left(begin):
    play = begin(UNHURT, a={"hand": ["shotgun", "keyboard", "survival-kit"], "zombies": ["cop", "fat"]})
    pick(play, "A play keyboard fat")
    assert "Undo" in EN(play.hints()[0].words)
    assert play.undo()
    assert len(play.hints()) == 3


@pytest.mark.parametrize(("show", "hints"), [({}, 1), ({"deck": 1}, 3)])
def test_no_hint_rests_on_a_flip_that_was_not_shown(begin, show, hints):
    step = UNHURT | {"solution": ["A play skateboard"], "teaches": [], "show": show}
    assert len(begin(step, a={"hand": ["skateboard"], "zombies": ["cop"]}, deck=["keyboard"]).hints()) == hints


def test_the_next_step_falls_back_to_the_solutions_position(begin):
    first = {"say": "Kill both.", "until": "choice", "goal": {"fired": ["weapon"]}, "solution": ["A play keyboard cop"]}
    second = UNHURT | {"solution": ["A play shotgun fat"]}
    for move, reset in (("A play keyboard cop", False), ("A play keyboard fat", True)):
        play = begin(first, second, a={"hand": ["shotgun", "keyboard"], "zombies": ["cop", "fat"]})
        pick(play, move)
        play.proceed()
        assert (play.was_reset, "set for this step" in EN(play.instruction), play.stage) == (
            reset,
            reset,
            Stage.CHOOSING,
        )


def test_the_engine_answers_a_question(begin):
    play = begin({"say": "How much life?", "ask": {"seat": "A", "about": "life"}})
    assert {2, 4} < set(play.options)
    play.answer(play.options.index(4))
    assert EN(play.verdict).startswith("Not quite. The answer: 2. A still faces a Cop and a Fat Zombie")


def test_a_question_on_whether_a_move_is_allowed(begin):
    play = begin({"say": "May you?", "ask": {"about": "allowed", "move": "A play shotgun cop"}})
    play.answer(play.options.index(False))
    assert EN(play.verdict).startswith("Right! The Cop resists guns")


def test_a_goal_may_be_a_refusal(begin):
    play = begin({"say": "Try it.", "goal": {"refused_by": "resistance"}, "solution": ["A play shotgun cop"]})
    play.solve_step()
    assert (play.stage, "You cannot kill the Cop" in EN(play.verdict)) == (Stage.RIGHT, True)


def test_an_illegal_scripted_move_gives_way_to_a_legal_one(begin):
    play = begin({"say": "Watch.", "others": ["B deal clockwise fat"]}, a={}, b={"hand": ["cop"]}, turn="B")
    assert [move.verb for move in play.match.moves] == ["done", "deal", "done"]


def test_a_replay_that_no_longer_fits_still_reopens_in_its_step(begin):
    scenario = begin(UNHURT, {"id": "end", "say": "Done."}).scenario
    play = Playthrough.resumed(scenario, "end", ["move A play chainsaw cop", "next"])
    assert (play.step.id, play.stage) == ("end", Stage.TOLD)


def test_a_broken_step_is_explained(begin):
    with pytest.raises(InvalidFile) as caught:
        begin({"say": "x", "goal": {"A": {"lfe": 1}}, "teaches": ["wepon"]})
    assert all(part in EN(caught.value) for part in ('mean "life"', 'mean "weapon"', 'needs a "solution"'))
