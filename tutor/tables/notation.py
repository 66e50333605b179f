"""Moves as text: SEAT VERB PIECES."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from tutor.engine.game import AnyGame
from tutor.engine.moves import SEATS, Move, Piece, Seat
from tutor.engine.position import KeyPath
from tutor.files.reading import Reader, unknown
from tutor.files.typed_text import excerpt, fold, words_of
from tutor.i18n import SOURCE_LANGUAGE, Words, msg, plural, shipped_languages
from tutor.i18n.catalogue import cache_until_retranslated
from tutor.wording.glossary import glossary

MAX_MOVES = 10_000
MAX_WORDS_IN_MOVE = 100
T = TypeVar("T")


class BadMove(Exception):
    def __init__(self, why: Words) -> None:
        self.why = why


def _matches(words: Sequence[str], known: Mapping[str, T], most: int) -> list[tuple[T, int]]:
    """Each known name with which these words begin, and how many words it takes, the longest first."""
    names = (("-".join(words[:length]), length) for length in range(min(most, len(words)), 0, -1))
    return [(known[name], length) for name, length in names if name in known]


@cache_until_retranslated
def _vocabulary(game: AnyGame, languages: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The verbs and the pieces, by each way of typing them."""
    names = glossary(game.id)
    return names.typed_verbs(languages), names.typed(game.pieces, languages)


class Notation:
    """Names can make a move read as another. Then it is written with marks: `#2` is the second seat, `#sky` the id."""

    def __init__(self, game: AnyGame, names: Sequence[str]) -> None:
        self.game, self.names = game, tuple(names)
        self._seats = {fold(name): seat for seat, name in zip(SEATS, names, strict=False)}
        self._longest_name = max([4, *(len(words_of(name)) for name in names)])
        # No name holds the mark, so that a marked word is never part of one.
        self._mark = "#"
        while any(self._mark in name for name in self._seats):
            self._mark += "#"
        self._numbers = [f"{self._mark}{seat + 1}" for seat in range(len(names))]
        self._seats |= zip(self._numbers, SEATS, strict=False)
        self._marked_ids = {f"{self._mark}{piece}": piece for piece in game.pieces}

    def write(self, move: Move) -> str:
        """Text that `parse` reads as this move, whatever the seats are called."""
        return _written(self.game, self.names, move)

    def _write(self, move: Move) -> str:
        def spelled(seats: Sequence[str], mark: str = "") -> str:
            pieces = (seats[piece] if isinstance(piece, Seat) else mark + piece for piece in move.pieces)
            return " ".join([seats[move.seat], move.verb, *pieces])

        for text in (spelled(self.names), spelled(self._numbers)):
            with suppress(BadMove):
                if self._parse_by_longest_names(text) == move:
                    return text
        return spelled(self._numbers, self._mark)

    def parse(self, text: str) -> Move:
        """Each name is taken to be the longest that fits, unless only a shorter one makes a move."""
        try:
            return self._parse_by_longest_names(text)
        except BadMove:
            if len(words := words_of(text)) > MAX_WORDS_IN_MOVE:
                raise
            verbs, pieces = _vocabulary(self.game, shipped_languages())
            for seat, taken in _matches(words, self._seats, self._longest_name):
                for verb, length in _matches(words[taken:], verbs, 3):
                    if move := self._completed(Move(seat, verb), words[taken + length :], pieces, set()):
                        return move
            raise

    def _completed(self, move: Move, words: Sequence[str], pieces: Mapping[str, str], dead: set[int]) -> Move | None:
        """By any reading of the words. `dead` holds the numbers of last words that are known to have none."""
        if not words:
            return move
        for piece, length in [] if len(words) in dead else self._pieces(move, words, pieces):
            if whole := self._completed(move.plus(piece), words[length:], pieces, dead):
                return whole
        dead.add(len(words))
        return None

    def _parse_by_longest_names(self, text: str) -> Move:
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
        seat = next(iter(_matches(words, self._seats, self._longest_name)), None)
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
        verb = next(iter(_matches(words, verbs, 3)), None)
        if not verb:
            raise BadMove(unknown(words[0], verbs))
        move, words = Move(seat[0], verb[0]), words[verb[1] :]
        while words:
            if not (found := self._pieces(move, words, pieces)):
                raise BadMove(unknown(words[0], self.names if self.game.wants_seat(move) else pieces))
            piece, length = found[0]
            move, words = move.plus(piece), words[length:]
        return move

    def _pieces(self, move: Move, words: Sequence[str], pieces: Mapping[str, str]) -> list[tuple[Piece, int]]:
        """What the move's next piece could be, the likeliest first."""
        seats = _matches(words, self._seats, self._longest_name)
        terms = _matches(words, self._marked_ids if words[0].startswith(self._mark) else pieces, 4)
        return [*seats, *terms] if self.game.wants_seat(move) else [*terms, *seats]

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


@lru_cache(maxsize=4096)
def _written(game: AnyGame, names: tuple[str, ...], move: Move) -> str:
    """A game is written out after every move, and reading each move back is the slow part."""
    return Notation(game, names)._write(move)
