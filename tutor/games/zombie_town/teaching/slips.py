"""Which rule made a line lose."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from tutor.engine.jobs.teaching import Slip
from tutor.engine.moves import PASS, Move
from tutor.engine.records import fired
from tutor.games.zombie_town.rules.cards import CARDS, EXPLOSIVES, LOCATIONS, WEAPONS, can_kill, kills
from tutor.games.zombie_town.rules.state import Town

#: Rules that decide when a card takes effect, and so bear on any line in which they come up.
_TIMINGS = ("explosion-timing", "kit-overkill")


def at_fault(slip: Slip[Town]) -> list[str]:
    came_up = fired([*slip.lost.records, *slip.won.records])
    return [*_behind_move(slip), *(rule for rule in _TIMINGS if rule in came_up)]


def _behind_move(slip: Slip[Town]) -> list[str]:
    move, better = slip.move, slip.won.moves[0]
    if move.verb == "choose":
        return [str(better.pieces[0])]
    if move.verb == "steal":
        return ["reporter"]
    if move.verb == "send":
        return ["town-speaker"]
    if move.verb == "discard":
        return _discarded(slip)
    if "deal" in (move.verb, better.verb):
        return _dealt(slip)
    if move.verb == PASS:
        return _left_undone(slip)
    return _attacked(slip) if _weapon_of(move) else _mistimed(slip)


def _weapon_of(move: Move) -> str | None:
    return str(move.pieces[0]) if move.verb in ("play", "use") and move.pieces[0] in WEAPONS else None


def _rules_of(slip: Slip[Town], move: Move) -> list[str]:
    """What one has to know to make this move."""
    character = slip.before.active.character
    if move.verb == "skill":
        return [character]
    if move.verb not in ("play", "use"):
        return {"place": ["place-location"], "deal": ["deal-zombies"]}.get(move.verb, [])
    card = str(move.pieces[0])
    return [character] if card in WEAPONS and _needs_skill(character, move) else _rules_of_card(card)


def _rules_of_card(card: str) -> list[str]:
    if card in LOCATIONS:
        return [card, "use-location"]
    return ["weapon", card] if card in WEAPONS else [card, *["healing"] * (card == "survival-kit")]


def _needs_skill(character: str, attack: Move) -> bool:
    card, *targets = (CARDS[str(piece)] for piece in attack.pieces)
    return len(targets) > card.kills or any(card.kind in zombie.resists for zombie in targets)


def _weapons_at_hand(town: Town) -> list[str]:
    ready = [town.active.location] if town.location_status == "ready" else []
    return [card for card in WEAPONS for _ in range((ready if card in LOCATIONS else town.active.hand).count(card))]


def _most_kills(points: Sequence[str], zombies: Sequence[str], hurts: Callable[[str, str], bool]) -> int:
    """`points` names a weapon once for each kill that it has. It is a matching, grown by augmenting paths."""
    killer: dict[int, int] = {}

    def finds_target(point: int, tried: set[int]) -> bool:
        for at, zombie in enumerate(zombies):
            if at not in tried and hurts(points[point], zombie):
                tried.add(at)
                if at not in killer or finds_target(killer[at], tried):
                    killer[at] = point
                    return True
        return False

    return sum(finds_target(point, set()) for point in range(len(points)))


def _is_resisted(character: str, weapons: Sequence[str], zombies: Sequence[str]) -> bool:
    """Whether these weapons would kill more if nothing resisted them."""
    points = [weapon for weapon in weapons for _ in range(kills(character, weapon))]
    return _most_kills(points, zombies, partial(can_kill, character)) < min(len(points), len(zombies))


def _discarded(slip: Slip[Town]) -> list[str]:
    player, card = slip.before.active, str(slip.move.pieces[0])
    if CARDS[card].type == "zombie":
        return ["deal-zombies"]
    if card not in WEAPONS or not player.zombies:
        return [card]
    thrown = [move.pieces[0] for move in slip.lost.moves if move.verb == "discard"]
    kept = _without(_weapons_at_hand(slip.before), thrown)
    return ["resistance"] if _is_resisted(player.character, kept, player.zombies) else ["weapon", card]


def _without(cards: Sequence[str], gone: Sequence[object]) -> list[str]:
    return [card for at, card in enumerate(cards) if cards[: at + 1].count(card) > gone.count(card)]


def _dealt(slip: Slip[Town]) -> list[str]:
    move, better = slip.move, slip.won.moves[0]
    if move.verb != better.verb:
        return ["dealing"]
    if _can_be_killed(slip.before, move) and not _can_be_killed(slip.before, better):
        return ["resistance"]
    is_infection = "infection-test" in fired(slip.won.records) and move.pieces[0] == better.pieces[0]
    return ["infection-test"] if is_infection else ["deal-zombies"]


def _can_be_killed(town: Town, deal: Move) -> bool:
    """Whether anyone holds a weapon for the zombie that this deal gives them."""
    direction, *zombies = deal.pieces
    rivals = [town.players[seat] for seat in town.opponents(deal.seat, str(direction))]
    return any(
        card in WEAPONS and card not in LOCATIONS and can_kill(rival.character, card, str(zombie))
        for rival, zombie in zip(cycle(rivals), zombies)
        for card in rival.hand
    )


def _left_undone(slip: Slip[Town]) -> list[str]:
    """Stopping too soon. Anyone can play a weapon, so whatever else the better line needed comes first."""
    player, moves = slip.before.active, list(slip.won.moves)
    if (
        slip.before.armed
        and slip.lost.end.players[slip.move.seat].life <= 0
        and "explosion-timing" in fired(slip.lost.records)
    ):
        return ["explosion-timing"]
    this_phase = moves[: next((at for at, move in enumerate(moves) if move.verb in (PASS, "deal")), len(moves))]
    needs = [rules for move in this_phase if (rules := _rules_of(slip, move))]
    if special := [rule for rules in needs if rules[0] != "weapon" for rule in rules]:
        return special
    weapons = set(filter(None, map(_weapon_of, this_phase)))
    if len(weapons) > 1 and any(
        not can_kill(player.character, weapon, zombie) for weapon in weapons for zombie in player.zombies
    ):
        return ["resistance"]
    return [rule for rules in needs for rule in rules]


def _attacked(slip: Slip[Town]) -> list[str]:
    player, (weapon, *targets) = slip.before.active, slip.move.pieces
    same = next((move for move in slip.won.moves if _weapon_of(move) == weapon), None)
    if same is None:
        return _rules_of(slip, slip.won.moves[0]) or _rules_of(slip, slip.move)
    wanted = [str(zombie) for zombie in same.pieces[1:]]
    spared, others = _without(wanted, targets), _without(list(map(str, targets)), wanted)
    if not spared:
        return _mistimed(slip)
    if _needs_skill(player.character, same) and not _needs_skill(player.character, slip.move):
        return [player.character]
    if not others:
        return [*_rules_of_card(str(weapon)), "card-icons"]
    rest = _without(_weapons_at_hand(slip.before), [weapon])
    to_come = _without(wanted, player.zombies)
    if _is_resisted(player.character, rest, _without(player.zombies, targets) + to_come):
        return ["resistance"]
    if any(CARDS[zombie].infects for zombie in spared) and "infection-test" in fired(slip.lost.records):
        return ["infection-test", *(zombie for zombie in spared if CARDS[zombie].infects)]
    return _left_undone_beside(slip, same) or ["weapon", str(weapon)]


def _left_undone_beside(slip: Slip[Town], attack: Move) -> list[str]:
    """The card or skill that the better line keeps for a zombie that was attacked instead."""
    kept_for = (move for move in slip.won.moves if move is not attack and {*move.pieces} & {*slip.move.pieces[1:]})
    return next((_rules_of(slip, move) for move in kept_for if move.verb != "deal"), [])


def _mistimed(slip: Slip[Town]) -> list[str]:
    """A card or skill that was used too soon, on the wrong target, or when it should have been kept."""
    move, player = slip.move, slip.before.active
    card = move.pieces[0] if move.verb != "skill" else None
    is_wanted = any(each.verb == move.verb and card in (None, *each.pieces[:1]) for each in slip.won.moves)
    if card in EXPLOSIVES and is_wanted:
        return ["explosion-timing"]
    if card == "survival-kit" and "kit-overkill" in fired(slip.won.records):
        return ["kit-overkill"]
    if _weapon_of(move) and "janitor" in fired(slip.won.records) and player.character != "janitor":
        return ["janitor"]
    own, first = _rules_of(slip, move), _rules_of(slip, slip.won.moves[0])
    return own + first if is_wanted or not first or first[0] == "weapon" else first + own
