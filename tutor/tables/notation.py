"""Moves as text: SEAT VERB PIECES."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.position import KeyPath
from tutor.files.reading import Reader, unknown
from tutor.files.typed_text import excerpt, fold, words_of
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, plural, shipped_languages
from tutor.wording.glossary import glossary

MAX_MOVES = 10_000
MAX_WORDS_IN_MOVE = 100
T = TypeVar("T")


class BadMove(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


def _longest(words: Sequence[str], known: Mapping[str, T], most: int) -> tuple[T, int] | None:
    """The longest known name with which these words begin, and how many words it takes."""
    for length in range(min(most, len(words)), 0, -1):
        if (name := "-".join(words[:length])) in known:
            return known[name], length
    return None


@cache
def _vocabulary(game: AnyGame, languages: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The verbs and the pieces, by each way of typing them."""
    names = glossary(game.id)
    return names.typed_verbs(languages), names.typed(game.pieces, languages)


class Notation:
    def __init__(self, game: AnyGame, names: Sequence[str]) -> None:
        self.game, self.names = game, names
        self._seats = {fold(name): seat for seat, name in zip(SEATS, names, strict=False)}
        self._longest_name = max([4, *(len(words_of(name)) for name in names)])

    def write(self, move: Move) -> str:
        return " ".join(
            self.names[part] if isinstance(part, Seat) else part for part in (move.seat, move.verb, *move.pieces)
        )

    def parse(self, text: str) -> Move:
        # Most moves are in ids or English, and then no catalogue need be read.
        with suppress(BadMove):
            move = self._parse(text, *_vocabulary(self.game, (SOURCE_LANGUAGE,)))
            if not self._has_stray_seat(move):
                return move
        return self._parse(text, *_vocabulary(self.game, shipped_languages()))

    def _has_stray_seat(self, move: Move) -> bool:
        """A seat where a card is wanted may have a card's name, in another language."""
        return any(
            isinstance(piece, Seat) and not self.game.wants_seat(move._replace(pieces=move.pieces[:at]))
            for at, piece in enumerate(move.pieces)
        )

    def _parse(self, text: str, verbs: Mapping[str, str], pieces: Mapping[str, str]) -> Move:
        words = words_of(text)
        if len(words) > MAX_WORDS_IN_MOVE:
            raise BadMove(msg("This is too long for one move. Put each move in its own quotes."))
        seat = _longest(words, self._seats, self._longest_name)
        if not words or (seat and seat[1] == len(words)) or (not seat and words[0] in verbs):
            example = f"{self.names[0]} done"
            raise BadMove(
                msg(
                    '"{typed}" is not a whole move. Start with a seat and a verb, as in "{example}".',
                    typed=excerpt(text),
                    example=example,
                )
            )
        if not seat:
            raise BadMove(unknown(words[0], self.names))
        words = words[seat[1] :]
        verb = _longest(words, verbs, 3)
        if not verb:
            raise BadMove(unknown(words[0], verbs))
        move, words = Move(seat[0], verb[0]), words[verb[1] :]
        while words:
            piece, length = self._piece(move, words, pieces)
            move, words = move.plus(piece), words[length:]
        return move

    def _piece(self, move: Move, words: Sequence[str], pieces: Mapping[str, str]) -> tuple[Piece, int]:
        seat = _longest(words, self._seats, self._longest_name)
        term = _longest(words, pieces, 4)
        wants_seat = self.game.wants_seat(move)
        found: tuple[Piece, int] | None = (seat or term) if wants_seat else (term or seat)
        if found is None:
            raise BadMove(unknown(words[0], self.names if wants_seat else pieces))
        return found

    def read(self, reader: Reader, path: KeyPath, value: object) -> Move | None:
        text = reader.string(path, value)
        try:
            return None if text is None else self.parse(text)
        except BadMove as error:
            reader.complain(path, error.why)
            return None

    def read_list(self, reader: Reader, path: KeyPath, value: object) -> tuple[Move, ...]:
        if isinstance(value, list) and len(value) > MAX_MOVES:
            reader.complain(
                path,
                plural(
                    "A file may hold {count} move at most. Start from a later position.",
                    "A file may hold {count} moves at most. Start from a later position.",
                    MAX_MOVES,
                ),
            )
            return ()
        return tuple(move for place, item in reader.items(path, value) if (move := self.read(reader, place, item)))
