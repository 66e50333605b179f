"""The host of Animals keeps to the roster, to the cards that are face up, and to the last count."""

import pytest

from tests.box.test_hosting import NIGHT, Table, night
from tests.support import EN, ZH
from tests.sweeps import sampled
from tutor.engine.chance import Chance
from tutor.engine.moves import SEATS
from tutor.engine.position import Position
from tutor.games import load_game
from tutor.games.animals_night.rules.animals import ANIMALS, BOX, REQUIRED
from tutor.learning.play.hosted_game import HostedGame
from tutor.learning.progress.kept.box import KeptBox
from tutor.presenters.box.host import HostPresenter
from tutor.wording.glossary import glossary


def named_in(text, say):
    """Longer names are taken out first, since the Sheep is part of the Sheepdog."""
    found = set()
    for name, animal in sorted(((say(glossary(NIGHT).name(each)), each) for each in ANIMALS), key=lambda x: -len(x[0])):
        if name in text:
            found.add(animal)
            text = text.replace(name, "")
    return found


def words_on(page):
    notes = [words for note in (page.title, *page.notes) for words in (note.text, note.detail)]
    tiles = [words for tile in (*page.tiles, *page.pictures) for words in (tile.label, tile.refusal)]
    return [*notes, *tiles, *(call.line for call in page.calls)]


class Watcher:
    """Keeps its own account of a round's face-up cards."""

    def __init__(self):
        self.animals, self.seats, self.by_powers = [], set(), set()

    def check(self, prompt, roster):
        asked, values = prompt.title.key, [each.value for each in prompt.choices]
        gone = {animal for animal in self.animals if self.animals.count(animal) == roster.count(animal)}
        if asked == "host-which-animal":
            assert not gone & set(values)
            assert str(prompt.title.facts["who"]) not in self.seats
        if asked.startswith("host-who-used") or asked == "host-leopard-named":
            assert not self.seats & set(values)
        if asked == "host-leopard-named":
            assert not self.by_powers & {each.picture for each in prompt.choices}
        offered = {said.key for said in (prompt.title, *(point.said for point in prompt.points))}
        assert not offered & {f"host-{how}-{animal}" for how in ("power", "who-used") for animal in self.by_powers}

    def hear(self, prompt, value):
        asked = prompt.title.key
        if asked == "host-who-is-rooster":
            self.animals, self.seats, self.by_powers = ["rooster"], {value}, set()
        elif asked.startswith("host-who-used") and value != "nobody":
            self.animals.append(animal := asked.split("-")[-1])
            self.seats.add(value)
            self.by_powers.add(animal)
        elif asked == "host-which-animal":
            self.animals.append(value)
        elif value == "revote":
            self.by_powers.add("pig")


@pytest.mark.parametrize("seeds", sampled([range(2), range(2, 60)], 0))
def test_no_page_names_an_animal_outside_the_roster_or_offers_one_that_is_face_up(seeds):
    game, table = load_game(NIGHT), Table()
    for seed in seeds:
        chance, players, watcher = Chance(seed), 4 + seed % 7, Watcher()
        picked = chance.shuffled([each for each in BOX if each not in REQUIRED])[: players - 1]
        rulings = {switch: chance.pick(values) for switch, values in game.switches.items()}
        hosted = HostedGame.begin(game, Position.new_game([str(seat) for seat in SEATS[:players]], seed, rulings))
        for value in ("own", *picked):
            hosted.answer(value)
        roster, presenter = [*REQUIRED, *picked], HostPresenter(table.session, KeptBox.start(table.progress, hosted))
        # The first round explains everything.
        while hosted.prompt.round < 2:
            prompt, words = hosted.prompt, words_on(presenter.body())
            for say in (EN, ZH):
                assert named_in(" ".join(map(say, words)), say) <= set(roster), (seed, prompt.key)
            watcher.check(prompt, roster)
            if hosted.is_over:
                break
            values = [each.value for each in prompt.choices if not each.refusal]
            eager = [each for each in values if each in ("dispute", "revote", "right")]
            watcher.hear(prompt, value := chance.pick(values + eager * 4))
            hosted.answer(value)


def settling(*here):
    table = night()
    table.go_on_to("How many cards")
    table.press("Farm 4", "Vote now", "Next", "Settle", *here, "That's all")
    return table


def test_a_dispute_that_disagrees_with_the_count_is_caught_and_can_be_entered_again():
    table = settling("Ann", "Kai", "Mei", "Bo", "Lin")
    assert table.says == "That is 5 cards at the farm, but the last count makes it 4."
    table.press("Pick them again", "Ann", "Kai", "Mei", "Bo", "That's all", *["Bo"] * 4, "Kai")
    table.press("The Pig called", "Vote now", "Next")
    assert "Cow" not in table.notes
    table.press("Settle", "Bo", "Lin", "That's all")
    assert table.says == "That is 2 cards in the forest, but the last count makes it 4."
    table.press("These are right")
    assert table.says == "Where did Bo point?"


@pytest.mark.sweep
def test_a_dispute_with_too_few_for_a_vote_leads_back_to_the_count():
    table = settling("Ann", "Kai", "Mei")
    assert (table.labels, "belongs in the forest" in table.notes) == (["Pick them again", "Count again"], True)
    table.press("Count again", "Farm 3")
    assert "The players in the forest will vote" in table.notes
