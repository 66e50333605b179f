import pytest

from tests.support import EN, ZH
from tutor.engine.match import Match
from tutor.engine.viewers import ALL_SECRETS
from tutor.games import load_teaching
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.phases.night import night_script
from tutor.learning.content.course import course
from tutor.learning.play.scenarios.playthrough import Playthrough, Stage
from tutor.wording.narrator import Narrator


def spoken(roster, say):
    return [say(Narrator(GAME.id, "").phrase(line.words)) for line in night_script(roster)]


def test_the_night_script_has_every_cue():
    lines = spoken(["wolf", "fox", "rooster"], ZH)
    assert (len(lines), lines[0], lines[3]) == (5, "天黑請閉眼。", "大餓狼來了！")


def test_the_sheepdog_is_called_only_if_it_is_in_play():
    assert spoken(["wolf", "fox", "pig"], EN)[1] == "Wolf and Fox, open your eyes."
    assert "Sheepdog" in spoken(["wolf", "fox", "sheepdog"], EN)[1]


@pytest.mark.parametrize("players", range(4, 13))
def test_the_editors_first_table_has_only_recommended_animals(players):
    match = Match(GAME, GAME.start(load_teaching(GAME.id).starter("ABCDEFGHIJKL"[:players])))
    assert load_teaching(GAME.id).unusual_roles(GAME.view(match.state, ALL_SECRETS)) == []


def test_the_first_game_speaks_of_no_ruling():
    play = Playthrough(course(GAME.id).opening.scenario)
    told = []
    while play.stage is not Stage.FINISHED:
        play.solve_step()
        told += [play.instruction, play.verdict or ""]
        play.proceed()
    told += map(play.narrator.in_full, play.match.log)
    assert [text for text in map(EN, told) if "ruling" in text] == []
    assert [text for text in map(ZH, told) if "裁定" in text or "我們的玩法" in text] == []
