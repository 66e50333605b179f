from itertools import permutations

import pytest

from tests.games.test_contract import finished
from tests.support import EN, night, play, read
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.games import load_coach
from tutor.games.animals_night.coach.forecast import World
from tutor.games.animals_night.rules import GAME
from tutor.games.animals_night.rules.animals import WAKERS
from tutor.games.animals_night.rules.insights import grounds_of, insights
from tutor.games.animals_night.rules.knowledge import Deals, possibilities
from tutor.games.animals_night.rules.phases.scoring import round_sum
from tutor.i18n import shipped_languages, translator
from tutor.learning.play.bots import advice_for
from tutor.tables.playing import play_table
from tutor.wording.narrator import Narrator

NARRATOR = Narrator(GAME.id, "ABCDEF")


def known(text, seat):
    match, _ = play_table(read(text))
    return [EN(NARRATOR.text(fact)) for fact in load_coach(GAME.id).insights(GAME.view(match.state, SEATS[seat]))]


def views(seeds):
    for seed in seeds:
        match, chance = Match(GAME, GAME.start(Position.new_game("ABCD", seed, {"roster": "any"}))), Chance(seed)
        match.run()
        while not match.over and match.state.round < 3:
            yield match.state, GAME.view(match.state, chance.pick(match.state.seats))
            match.make(chance.pick(match.legal_moves(match.waiting()[0])))
            match.run()


def test_views_with_the_same_grounds_have_the_same_insights():
    found, repeats = {}, 0
    for _, view in views(range(12)):
        repeats += (grounds := repr(grounds_of(view))) in found
        assert found.setdefault(grounds, insights(view)) == insights(view)
    assert repeats > 20


def fits(deal, view):
    awake = tuple(seat for seat in view.seats if deal[seat] in WAKERS)
    players = [deal[seat] for seat in view.seats]
    return (
        all(shown.animal in (None, deal[card]) for card, shown in view.cards.items())
        and "wolf" in players
        and view.awake in ((), awake)
        and not any(clue.kind == "missed" and deal[clue.card] == clue.animal for clue in view.clues)
        and not any(clue.kind == "unanswered" and clue.animal in players for clue in view.clues)
    )


def test_the_possibilities_are_those_of_trying_every_deal():
    for state, view in views(range(12)):
        deals = (dict(zip(view.cards, order, strict=True)) for order in permutations(view.roster))
        fitting = [deal for deal in deals if fits(deal, view)]
        assert state.animals in fitting
        assert possibilities(view) == {card: {deal[card] for deal in fitting} for card in view.cards}
        for card, chances in Deals(view).odds.items():
            counted = {animal: sum(deal[card] == animal for deal in fitting) / len(fitting) for animal in chances}
            assert chances == pytest.approx(counted)


@pytest.mark.sweep
@pytest.mark.parametrize("language", shipped_languages())
def test_every_insight_renders(language):
    for _, view in views(range(40)):
        said = [
            *map(NARRATOR.in_full, load_coach(GAME.id).insights(view)),
        ]
        assert not any("{" in text or "  " in text for text in map(translator(language), said))


def test_what_follows_from_waking():
    both = night("sheepdog", "wolf", "fox", "rooster", center=("pig", "cow"), phase="vote")
    assert {"B and C woke with you.", "The Wolf is B or C."} <= set(known(both, 0))
    alone = night("sheepdog", "wolf", "pig", "rooster", phase="vote")
    assert {"B must be the Wolf.", "The Fox must be a center card."} <= set(known(alone, 0))
    assert "The Wolf is A or B." in known(alone, 2)


def test_who_is_asked_for_a_power_is_a_secret():
    def seen(third, center, moves, seat="A"):
        return play(
            night("goose", "rooster", third, "wolf", center=(center, "fox"), phase="vote", moves=moves, until="choice"),
            seat,
        )

    votes = [f"{name} vote A" for name in "ABCD"]
    assert [seen("cow", "pig", votes, seat)["waiting"] for seat in (None, "C", "A")] == [["C"], ["C"], []]
    for moves in (votes, [*votes, "A flee"], [*votes, "B vote C"]):
        assert seen("cow", "pig", moves) == seen("pig", "cow", moves)


def test_the_coachs_quick_scores_are_the_engines():
    scored = [match.state for match in finished(GAME.id, range(30)) if match.over]
    for state in scored:
        state.named = frozenset()
        animals, places = ([table[card] for card in state.cards] for table in (state.animals, state.places))
        as_dealt, moved = (World(animals, at, len(state.seats), state.rulings) for at in (places, places[::-1]))
        points = [round_sum(state, seat).points for seat in state.seats]
        assert as_dealt.scores() == moved.scores(enumerate(places)) == points
    assert len(scored) > 20


def test_bots_bluff_but_not_always():
    match, _ = play_table(read(night("rooster", "wolf", "pig", "cow", phase="hide", moves=["A hide farm"])))
    assert {len(set(advice_for(match, SEATS[1], Chance(seed)).move.pieces)) for seed in range(20)} == {1, 2}
