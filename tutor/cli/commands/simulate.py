"""`tabletop-tutor simulate`."""

import re
from argparse import Namespace

from rich.cells import set_cell_size
from rich.console import Console
from rich.progress import track

from tutor.cli.common import AddArgument, UsageError, add_json_flag, check_players, game_named, print_json
from tutor.engine.game import AnyGame
from tutor.files.reading import unknown
from tutor.files.typed_text import fold, words_of
from tutor.games import load_game
from tutor.i18n import Translator, Words, msg
from tutor.learning.play.bots import bots_of, usual_bot
from tutor.learning.play.new_table import USUAL_PLAYERS
from tutor.learning.play.simulation import Simulation
from tutor.wording.glossary import glossary

MOST_GAMES, BAR = 1_000_000, 30


def add_arguments(add: AddArgument) -> None:
    add("game", metavar="GAME", help=msg("a game's id"))
    add("--players", type=int, metavar="N", help=msg("how many seats"))
    add("--games", type=int, default=200, metavar="N", help=msg("how many games; default 200"))
    add("--seed", type=int, default=0, metavar="N", help=msg("the same number gives the same deal"))
    add(
        "--bots",
        metavar="LIST",
        help=msg("easy, normal, hard, coach, random or a rival for each seat, with commas; seats rotate"),
    )
    add("--ruling", action="append", default=[], metavar="SWITCH=VALUE", help=msg("play under another reading"))
    add_json_flag(add)


def _bots(options: Namespace, game: AnyGame) -> list[str]:
    bots = list(words_of(options.bots or ""))
    listed = len(bots) if len(bots) > 1 else USUAL_PLAYERS
    players = check_players(game, listed if options.players is None else options.players)
    known = set(bots_of(game.id))
    for bot in set(bots) - known:
        raise UsageError(unknown(bot, sorted(known)))
    if len(bots) not in (0, 1, players):
        raise UsageError(msg("--bots needs one name, or one for each of the {players} players.", players=players))
    return bots if len(bots) == players else (bots or [usual_bot(game.id)]) * players


def _rulings(options: Namespace, game: AnyGame) -> dict[str, str]:
    rulings = {}
    for typed in options.ruling:
        switch, value = (fold(part) for part in [*re.split("[=＝]", typed), ""][:2])
        if switch not in game.switches:
            raise UsageError(unknown(switch, game.switches))
        if value not in game.switches[switch]:
            raise UsageError(unknown(value, game.switches[switch]))
        rulings[switch] = value
    return rulings


def run(options: Namespace) -> int:
    game = load_game(game_named(options.game))
    if not 1 <= options.games <= MOST_GAMES:
        raise UsageError(msg("--games must be from 1 to {most}.", most=MOST_GAMES))
    simulation = Simulation(game, _bots(options, game), options.seed, _rulings(options, game))
    for _ in track(
        range(options.games), options.say(msg("Playing")), console=Console(stderr=True), disable=options.json
    ):
        simulation.play_one()
    if options.json:
        print_json({key: getattr(simulation, key) for key in ("games", "decisions", "cpu_seconds", "wins")})
    else:
        _print_rates(simulation, options.say)
    return 0


def _print_rates(simulation: Simulation, say: Translator) -> None:
    by_role = {role: simulation.role_wins[role] / games for role, games in simulation.role_games.items()}
    charts: list[tuple[Words, list[tuple[Words, float]]]] = [
        (
            msg("Win rate by bot"),
            [(bot, wins / simulation.games) for bot, wins in zip(simulation.bots, simulation.wins, strict=True)],
        ),
        (
            msg("Win rate by role"),
            [
                (glossary(simulation.game.id).name(role), by_role[role])
                for role in sorted(by_role, key=lambda role: -by_role[role])
            ],
        ),
    ]
    for heading, rows in charts if by_role else charts[:1]:
        best = max(rate for _, rate in rows) or 1
        print(
            say(heading),
            *(f"  {set_cell_size(say(name), 16)}{rate:6.1%} {'#' * round(BAR * rate / best)}" for name, rate in rows),
            "",
            sep="\n",
        )
    print(
        say(
            msg(
                "Games: {games}. A fair share is {share}%.",
                games=simulation.games,
                share=round(100 / len(simulation.bots)),
            )
        )
    )
