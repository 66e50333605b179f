"""What `tabletop-tutor locale status` says of the pieces that a translator can finish."""

from argparse import Namespace
from collections.abc import Callable

from tutor.cli.common import AddArgument, UsageError, print_json
from tutor.files.reading import unknown
from tutor.files.typed_text import fold
from tutor.i18n import Listing, msg
from tutor.presenters.translator.pieces import Piece, all_pieces, is_done, tally


def add_piece_arguments(add: AddArgument) -> None:
    add("--pieces", action="store_true", help=msg("for status: each piece, with its percentage"))
    add("--piece", metavar="ID", help=msg("for status: one piece's messages, in the order met"))


def _line(options: Namespace, piece: Piece, language: str) -> str:
    return f"{piece.id:<48} {options.say(tally(piece.needs, language).words):<20} {options.say(piece.title)}"


def tell_standing(options: Namespace, language: str, command: Callable[[str], str], *, is_whole: bool) -> None:
    say, pieces = options.say, all_pieces()
    left = {piece: 0 if is_whole else tally(piece.needs, language).left for piece in pieces}
    playable = [piece for piece in pieces if not left[piece]]
    nearest = min((piece for piece in pieces if left[piece] and not piece.parts), key=left.__getitem__, default=None)
    if not nearest:
        print(say(msg("Every piece is wholly playable.")))
        return
    within = {part for piece in playable for part in piece.parts}
    names = [piece.id for piece in playable if piece not in within]
    print(
        say(msg("Wholly playable: {names}", names=Listing(names)) if names else msg("No piece is wholly playable yet."))
    )
    games = [piece for piece in pieces if piece.kind == "guided game" and piece not in playable]
    for title, listed in ((msg("Nearest:"), [nearest]), (msg("First games:"), games)):
        print(*[say(title)] * bool(listed), *(f"  {_line(options, piece, language)}" for piece in listed), sep="\n")
    print(say(msg("To list a piece's messages: {example}", example=command(f"status {language} --piece {nearest.id}"))))


def list_pieces(options: Namespace, language: str) -> int:
    pieces = all_pieces()
    if options.json:
        counts = {piece.id: tally(piece.needs, language) for piece in pieces}
        print_json({name: {"total": count.total, "translated": count.done} for name, count in counts.items()})
        return 0
    for piece in pieces:
        print(_line(options, piece, language))
    return 0


def list_messages(options: Namespace, language: str) -> int:
    from tutor.presenters.translator.showing import WAYS, Showing

    say, typed, pieces = options.say, fold(options.piece), {piece.id: piece for piece in all_pieces()}
    named = [name for name in pieces if typed in (fold(name), fold(name.partition("/")[2]))]
    if len(named) != 1:
        raise UsageError(unknown(options.piece, named or list(pieces)))
    piece = pieces[named[0]]
    needs = list(Showing(piece).ways.items())
    if options.json:
        print_json([{**each._asdict(), "way": way, "translated": is_done(each, language)} for each, way in needs])
        return 0
    print(_line(options, piece, language))
    for at, (needed, way) in enumerate(needs):
        if not at or way is not needs[at - 1][1]:
            print(f"\n{say(WAYS[way])}")
        mark, context = "x" if is_done(needed, language) else " ", f"  ({needed.context})" if needed.context else ""
        print(f"[{mark}] {needed.domain + '.po':<34} {' '.join(needed.source.split())}{context}")
    return 0
