"""Real sentences from the engine, found by playing seeded games and listening to what is said."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.picking import menu
from tutor.engine.position import Position
from tutor.engine.records import Phrase, Record
from tutor.games import load_game
from tutor.i18n import SOURCE_LANGUAGE, Message, Translator, Words
from tutor.wording.cast import CAST
from tutor.wording.narrator import Narrator

GAMES, MOST_MOVES = 12, 150


class Sample(NamedTuple):
    message: Message
    #: The whole explanation that it was part of.
    within: Words


class Listener(Translator):
    """A translator that notes each message that it is asked for."""

    def __init__(self) -> None:
        super().__init__(SOURCE_LANGUAGE)
        self.heard: list[Message] = []

    def __call__(self, words: Words) -> str:
        self.heard += [words] if isinstance(words, Message) else []
        return super().__call__(words)


@cache
def samples(game_id: str) -> dict[tuple[str | None, str], Sample]:
    found: dict[tuple[str | None, str], Sample] = {}
    for words in _said(game_id):
        (listener := Listener())(words)
        for message in listener.heard:
            found.setdefault((message.context, message.source), Sample(message, words))
    return found


def _said(game_id: str) -> Iterator[Words]:
    game, narrator, told = load_game(game_id), Narrator(game_id, list(CAST.values())), set()
    for seed in range(GAMES):
        chance = Chance(seed)
        rulings = {switch: chance.pick(values) for switch, values in game.switches.items()}
        match = Match(
            game, game.start(Position.new_game(list(CAST)[: game.players[seed % len(game.players)]], seed, rulings))
        )
        match.run()
        records: list[Record] = []
        phrases: list[Phrase] = []
        while not match.over and len(match.moves) < MOST_MOVES:
            seat = match.waiting()[0]
            asked, move = menu(match, seat), chance.pick(match.legal_moves(seat))
            stray = Move(chance.pick(match.state.seats), chance.pick(game.verbs), move.pieces)
            records += filter(None, (match.check(stray), *(option.refusal for option in asked.options)))
            phrases += [asked.prompt, game.describe(move)]
            match.make(move)
            match.run()
        for entry in (*match.log, *filter(None, (entry.cover for entry in match.log)), *records):
            if (entry.key, entry.also) not in told:
                told.add((entry.key, entry.also))
                yield narrator.in_full(entry)
        yield from map(narrator.phrase, {phrase.key: phrase for phrase in phrases}.values())
