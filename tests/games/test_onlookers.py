"""What the public, and someone who is shown every secret, know of each game."""

from tests.support import EN, night, read, town
from tutor.engine.records import seen_by
from tutor.engine.viewers import ALL_SECRETS, PUBLIC
from tutor.games import load_coach
from tutor.tables.account import Account
from tutor.tables.playing import play_table
from tutor.wording.narrator import Narrator

PEEKED = night(
    "rooster", "wolf", "owl", "sheepdog", center=("pig", "fox"), phase="vote", moves=["C peek B"], until="choice"
)


def clues(text, viewer):
    match, _ = play_table(read(text))
    narrator = Narrator(match.game.id, "ABCD")
    return [
        EN(narrator.text(entry)) for entry in load_coach(match.game.id).insights(match.game.view(match.state, viewer))
    ]


def test_the_public_sees_only_revealed_animals():
    account = Account(read(PEEKED), PUBLIC)
    assert [seat["animal"] for seat in account.table["seat"]] == ["rooster", None, "owl", None]
    assert [card["animal"] for card in account.table["center"]] == [None, None]
    assert account.events[-1].key == "peeks"
    assert clues(PEEKED, PUBLIC)[:-1] == ["A is the Rooster.", "C is the Owl.", "The Wolf is B or D."]


def test_face_up_animals_come_with_what_each_player_has_learned():
    told = {"B is the Wolf.", "B and D saw each other in the night.", "C knows that B is the Wolf."}
    assert told <= set(clues(PEEKED, ALL_SECRETS))


def test_the_public_remembers_the_janitors_card_but_not_the_reporters():
    janitor = town({"character": "janitor"}, phase="draw", discard=["shotgun"], until="choice")
    assert "A holds the Shotgun." in clues(janitor, PUBLIC)
    reporter = town({"character": "reporter"}, {"hand": ["shotgun"]}, phase="draw", moves=["A steal B"], until="choice")
    match, _ = play_table(read(reporter))
    assert not any("Shotgun" in clue for clue in clues(reporter, PUBLIC))
    assert "shotgun" not in repr((seen_by(match.log, PUBLIC), match.game.view(match.state, PUBLIC)))


def test_face_up_zombie_town_tells_the_next_card_and_the_hands():
    text = town({"hand": ["shotgun"]}, deck=["keyboard"], until="choice")
    assert clues(text, ALL_SECRETS) == [
        "The deck's top card is the Keyboard.",
        "A holds the Shotgun.",
        "No card is hidden from you.",
    ]
