"""Every move that is written reads back the same, whatever the seats are called."""

from pathlib import Path

import pytest

from tests.games.test_contract import decisions, wild_move
from tests.rooms.inside import make, match_of, to_move
from tests.support import file_text, read
from tests.sweeps import sampled
from tutor.engine.chance import Chance
from tutor.engine.moves import PASS, SEATS, Move
from tutor.files.problems import InvalidFile
from tutor.files.source import Source
from tutor.games import game_ids, load_game
from tutor.i18n import shipped_languages
from tutor.learning.rooms.room import Room
from tutor.tables.notation import BadMove, Notation
from tutor.wording.glossary import glossary

ODD_WORDS = ("Ann", "#", "#1", "＃2", "##3", "#sky", "1", "2", "center", '"', "ﷺ" * 30)


def awkward_names(game, moves, count, chance):
    """Legal names, made of each other and of the words of these moves, in any case or language."""
    terms, languages = glossary(game.id), shipped_languages()
    spellings = terms.typed(game.pieces, languages) | terms.typed_verbs(languages)
    ids = [part for move in moves for part in (move.verb, *move.pieces) if isinstance(part, str)]
    words = [*ids, *ids, *(typed for typed, each in spellings.items() if each in ids), chance.pick(ODD_WORDS)]
    while True:
        names = [chance.pick(ODD_WORDS)]
        while len(names) < count:
            start = chance.pick(["", chance.pick(names) + chance.pick(" ,-")])
            names.append(start + chance.pick([str.upper, str.title, str.title, str])(chance.pick([*words, *ODD_WORDS])))
        try:
            return read(file_text(game.id, [{"name": name} for name in chance.shuffled(names)])).position.names
        except InvalidFile:
            continue


@pytest.mark.parametrize("game_id", sampled(game_ids(), 0))
def test_every_move_reads_back_the_same(game_id):
    marked = 0
    for match, chance in decisions(game_id, range(4)):
        legal = chance.shuffled(match.legal_moves(match.waiting()[0]))[:6]
        notation = Notation(match.game, awkward_names(match.game, legal, len(match.state.seats), chance))
        for move in (*legal, wild_move(match, chance)):
            for seat in match.state.seats:
                text = notation.write(move._replace(seat=seat))
                assert notation.parse(text) == move._replace(seat=seat), (notation.names, text)
                marked += not text.startswith(notation.names[seat])
    assert marked > 100


@pytest.mark.parametrize(
    ("names", "move", "text"),
    [
        (["Ann", "Kai"], Move(SEATS[0], "vote", (SEATS[1],)), "Ann vote Kai"),
        (["Ann", "Ann done"], Move(SEATS[0], PASS), "#1 done"),
        (["Ann", "Ann done"], Move(SEATS[1], PASS), "Ann done done"),
        (["Ann", "Ann vote", "Done"], Move(SEATS[0], "vote", (SEATS[2],)), "#1 vote #3"),
        (["Ann", "Sky"], Move(SEATS[0], "vote", ("sky",)), "#1 vote #sky"),
        (["Ann", "Bo", "Bo wolf"], Move(SEATS[0], "guess", (SEATS[1], "wolf")), "#1 guess #2 wolf"),
        (["Ann", "Ann done", "#1"], Move(SEATS[0], PASS), "##1 done"),
    ],
)
def test_marks_are_written_only_where_names_would_mislead(names, move, text):
    notation = Notation(load_game("animals-night"), names)
    assert (notation.write(move), notation.parse(text)) == (text, move)


@pytest.mark.parametrize(
    ("names", "text", "move"),
    [
        (["Ann", "Ann vote", "Done"], "Ann vote Done", Move(SEATS[1], PASS)),
        (["Ann", "Sky"], "Ann vote sky", Move(SEATS[0], "vote", (SEATS[1],))),
        (["#2", "#1"], "#2 vote #1", Move(SEATS[0], "vote", (SEATS[1],))),
        (["Ann", "Ann done"], "Ann done", Move(SEATS[0], PASS)),
        (["Ann", "Center"], "Ann vote center-1", Move(SEATS[0], "vote", ("center-1",))),
    ],
)
def test_the_longest_name_that_makes_a_move_is_meant(names, text, move):
    assert Notation(load_game("animals-night"), names).parse(text) == move


def test_names_that_overlap_in_countless_ways_are_not_all_tried():
    with pytest.raises(BadMove):
        Notation(load_game("animals-night"), ["a", "a a", "a a a"]).parse("a vote " + "a " * 90 + "b")


def test_a_released_game_with_a_seat_called_ann_done_opens():
    game = Room.read(Source.read(Path(__file__).with_name("released") / "seat-name.toml"))
    assert (game.refused_move, Move(SEATS[0], PASS) in match_of(game).moves) == (None, True)
    chance = Chance(0)
    for _ in range(5):
        make(game, chance.pick(match_of(game).legal_moves(to_move(game))))
    assert match_of(Room.read(Source("", game.as_text()))).state == match_of(game).state
