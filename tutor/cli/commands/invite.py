"""`tabletop-tutor invite`."""

from argparse import Namespace
from functools import partial

from tutor.cli.common import AddArgument, UsageError, check_players, game_named
from tutor.cli.listening import add_address_flags, invite_to, is_free, listen_until_stopped
from tutor.cli.seat_requests import SeatRequests
from tutor.games import load_game
from tutor.i18n import msg, plural
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.rooms.party.party import Party
from tutor.web.serving import open_server
from tutor.web.serving.party_server import PartyServer
from tutor.wording.glossary import glossary


def add_arguments(add: AddArgument) -> None:
    add("game", metavar="GAME", help=msg("a game's id"))
    add("--people", type=int, default=2, metavar="N", help=msg("start when so many have joined; default 2"))
    add("--seats", type=int, metavar="N", help=msg("how many seats; bots take the empty ones"))
    add("--seed", type=int, metavar="N", help=msg("the same number gives the same deal"))
    add_address_flags(add)


def _cut_short(game_id: str, seats: int, options: Namespace) -> Party | None:
    """What the same command left when it was killed. If its port is in use, it may still be running."""
    party = Party.saved(game_id, people=options.people)
    is_same = party and (party.seats, party.seed) == (seats, options.seed) and options.port in (None, 0, party.port)
    return party if party and is_same and is_free(options.host, party.port) else None


def run(options: Namespace) -> int:
    say, game, people = options.say, load_game(game_named(options.game)), options.people
    seats = check_players(game, max(people, USUAL_PLAYERS) if options.seats is None else options.seats)
    if not 1 <= people <= seats:
        raise UsageError(msg("--people must be from 1 to {most}, which is the number of seats.", most=seats))
    earlier = _cut_short(game.id, seats, options)
    party = earlier or Party(game.id, seats=seats, seed=options.seed, people=people)
    port = party.port or (open_server.USUAL_PORT if options.port is None else options.port)
    server = PartyServer([party], options.languages, options.host, port)

    def announce() -> None:
        is_open = msg(
            "{game} is open at {address} with the code {code}. Ctrl+C ends it.",
            game=glossary(game.id).game(),
            address=server.url,
            code=party.code,
        )
        invite_to(server, server.link, is_open, say)
        starts = plural(
            "It starts when {count} person has joined.", "It starts when {count} people have joined.", people
        )
        goes_on = msg("The game that was cut short goes on. Its phones come back by themselves.")
        news = [
            goes_on if earlier and party.room else starts,
            msg("For the table's own screen, open {address}", address=server.table_link),
        ]
        if options.host == "127.0.0.1":
            news.append(msg("Only this computer can join. To let phones in, add --host 0.0.0.0"))
        print(*map(say, news), sep="\n", flush=True)
        SeatRequests(party, say).start()

    return listen_until_stopped(server, announce, say, partial(party.close, for_good=True))
