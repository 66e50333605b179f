""" "What happens?": one player's zombies, the cards that they use on them, and all that follows."""

from tutor.engine.jobs.hosting import NO_MORE, Choice, Point, Prompt, Script, button, in_a_row, unless
from tutor.engine.match import Match
from tutor.engine.moves import PASS, SEATS, Move
from tutor.engine.picking import Pick, menu
from tutor.engine.records import phrase
from tutor.engine.steps import PhaseStart
from tutor.games.zombie_town.hosting.in_front import ask_zombies, pass_zombies
from tutor.games.zombie_town.hosting.table import A_ZOMBIE, NOT_A_ZOMBIE, UNENTERED, RealTown, town_of
from tutor.games.zombie_town.hosting.telling import lead_deaths, next_step, with_flip
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import CARDS
from tutor.games.zombie_town.rules.phases.effects import SpeakerChoice
from tutor.games.zombie_town.rules.phases.explosion import ExplosionAndInfection
from tutor.games.zombie_town.rules.phases.skills import SKILLED
from tutor.games.zombie_town.rules.phases.survival import Fight, Survival

ONLY_ASKING = button("forget", "host-only-asking")._replace(is_way_out=True)
_PLAYABLE = [name for name, card in CARDS.items() if card.type in ("weapon", "item")]


def what_happens(table: RealTown) -> Script[bool]:
    """Whether its result was applied."""
    # Nothing of a fight counts until it is applied, so it may as well follow a house rule that is changed during it.
    table.take_rules(stays_open=True)
    before, earlier_news = table.town.copy(), table.news
    played: list[str] = []
    # Any of its pages may be the first to have a real card turned, shown or passed.
    is_real = bool((yield from unless(ONLY_ASKING, _fight(table, played))))
    if not is_real:
        table.town, table.news, table.deaths = before, earlier_news, []
    table.take_rules()
    if is_real:
        yield from lead_deaths(table)
        table.news = table.news[-2:] if table.town.winners else _tidying(table, before.active.life, played)
    return is_real


def _fight(table: RealTown, played: list[str]) -> Script[bool]:
    table.news, town, key, life_before = [], table.town, table.key("fight"), table.town.active.life
    yield from ask_zombies(table, key, town.turn)
    for seat in town.opponents(town.turn):
        # A blast is told to everyone, since anyone may have been dealt a zombie.
        town.players[seat].zombies.append(UNENTERED)
    town.stack = [ExplosionAndInfection(), PhaseStart("explosion"), Survival(), PhaseStart("survival")]
    while table.town.stack:
        step = table.town.stack[-1]
        if isinstance(step, Fight):
            yield from _use_something(table, key, played)
        elif isinstance(step, SpeakerChoice):
            yield from pass_zombies(table, key, step.direction)
        else:
            yield from next_step(table)
    for seat in town.seats:
        table.town.players[seat].zombies = table.entered(seat)
    yield _result(table, key, life_before)
    return True


def _result(table: RealTown, key: str, life_before: int) -> Prompt:
    who, life = table.town.turn, table.town.active.life
    title = phrase(
        "host-life-kept" if life == life_before else "host-life-goes", who=who, before=life_before, after=life
    )
    choices = [button("apply", "host-apply")]
    points = table.news or [Point(phrase("host-nothing-happens"))]
    return table.prompt("explosion", f"{key}/result", title, points, choices, is_entry=True)


def _tidying(table: RealTown, life_before: int, played: list[str]) -> list[Point]:
    """What brings the real cards into line with the result."""
    player = table.town.active
    tubes = phrase("host-has-life", who=table.town.turn, count=player.life)
    cards = [
        phrase("host-clear-away") if played else None,
        phrase("host-zombies-stay", cards=tuple(player.zombies)) if player.zombies else None,
    ]
    return [
        *[Point(tubes, "test-tube")] * (player.life != life_before),
        *[Point(in_a_row(cards), next(iter(player.zombies), "deck"))] * any(cards),
    ]


def _use_something(table: RealTown, key: str, played: list[str]) -> Script[None]:
    town, who = table.town, table.town.turn
    player = town.active
    # The engine is shown a hand with everything in it, and says what could be used.
    cards = [card for card in _PLAYABLE if played.count(card) < CARDS[card].copies]
    price = A_ZOMBIE if player.character == "priest" else NOT_A_ZOMBIE
    openings = {card: Move(who, "play", (card,)) for card in cards}
    openings |= {player.location: Move(who, "use", (player.location,))} if player.location else {}
    openings |= {player.character: Move(who, "skill", (price,))} if player.character in SKILLED else {}
    picks = {card: _opening(table, move) for card, move in openings.items()}
    choices = [
        Choice(card, phrase("host-skill") if card == player.character else card, card, pick.refusal)
        for card, pick in sorted(picks.items(), key=lambda each: bool(each[1].refusal))
    ]
    faced = phrase("host-still-faced", cards=tuple(player.zombies)) if player.zombies else phrase("host-none-faced")
    # A small screen shows only the first few lines above so many cards, so the latest come first.
    circles = "" if played else phrase("host-read-circles")
    points = [Point(faced, next(iter(player.zombies), ""), circles), *reversed(table.news)]
    title, name = phrase("host-what-is-used", who=who), table.key(f"{key}/use")
    card = yield table.prompt(
        "survival", name, title, points, [*choices, button(PASS, "host-end-phase")], is_entry=True
    )
    move = Move(who, PASS)
    if card != PASS:
        played.append(card)
        player.hand = _hand_for(picks[card].move)
        move = yield from _aim(table, name, picks[card])
    yield from with_flip(table, lambda match: match.make(move))
    table.town.players[who].hand = []


def _hand_for(move: Move) -> list[str]:
    return [] if move.verb == "use" else [str(move.pieces[0])]


def _opening(table: RealTown, move: Move) -> Pick:
    match = Match(GAME, table.town.copy())
    town_of(match).active.hand = _hand_for(move)
    begun = move._replace(pieces=()) if move.verb == "skill" else None
    return next(pick for pick in menu(match, move.seat, begun).options if pick.move == move)


def _aim(table: RealTown, key: str, pick: Pick) -> Script[Move]:
    while not pick.final:
        asked = menu(Match(GAME, table.town), pick.move.seat, pick.move)
        picks = {NO_MORE.value if each.move == pick.move else str(each.move.pieces[-1]): each for each in asked.options}
        choices = [
            NO_MORE
            if value == NO_MORE.value
            else Choice(value, each.move.pieces[-1], _picture(table, value), each.refusal)
            for value, each in picks.items()
        ]
        name = f"{key}/aim/{len(pick.move.pieces)}"
        pick = picks[(yield table.prompt(table.town.phase, name, asked.prompt, (), choices, is_entry=True))]
    return pick.move


def aimed(table: RealTown, move: Move) -> Script[Move]:
    """A move that the engine is waiting for, with its targets."""
    return _aim(table, table.key("use"), _opening(table, move))


def _picture(table: RealTown, value: str) -> str:
    return table.town.players[SEATS[int(value)]].character if value.isdecimal() else value
