"""The zombies in front of each player. One that is dealt need not be entered until it is faced."""

from collections.abc import Sequence
from itertools import count

from tutor.engine.jobs.hosting import NO_MORE, Choice, Point, Script, button
from tutor.engine.match import Match
from tutor.engine.moves import Move, Seat
from tutor.engine.records import phrase
from tutor.games.zombie_town.hosting.table import RealTown
from tutor.games.zombie_town.hosting.telling import NO_ZOMBIE, ZOMBIE_CHOICES
from tutor.games.zombie_town.rules import GAME
from tutor.games.zombie_town.rules.cards import CARDS, ZOMBIES

_TAKE_AWAY = button("fewer", "host-take-one-away")


def ask_zombies(table: RealTown, key: str, seat: Seat) -> Script[None]:
    """From those that are remembered. The choices are always the same, so that none moves under a quick finger."""
    there, title = table.town.players[seat].zombies, phrase("host-which-zombies", who=seat)
    were_any = bool(there)
    for step in count():
        # The answer names them, so that it is asked for again if a correction changes what was remembered.
        done = NO_MORE._replace(value=" ".join(["these", *sorted(there)])) if were_any else NO_MORE
        fewer = _TAKE_AWAY._replace(refusal=None if there else phrase("host-none-faced"))
        said = "host-one-at-a-time" if not there else "host-zombies-so-far" if step else "host-zombies-remembered"
        points = [Point(phrase(said, cards=tuple(there)))]
        choices, name = [*(_one_more(each, there) for each in ZOMBIE_CHOICES), done, fewer], f"{key}/zombie/{step}"
        answer = yield table.prompt("survival", name, title, points, choices, pictures=tuple(there), is_entry=True)
        if answer == done.value:
            return
        if answer in ZOMBIES:
            there.append(answer)
        elif len(kinds := _among(there)) == 1:
            there.pop()
        else:
            which = phrase("host-which-is-gone", who=seat)
            there.remove((yield table.prompt("survival", f"{name}/gone", which, (), kinds, is_entry=True)))


def _one_more(choice: Choice, there: Sequence[str]) -> Choice:
    most = CARDS[choice.value].copies
    refusal = phrase("host-box-holds", card=choice.value, most=most) if there.count(choice.value) >= most else None
    return choice._replace(refusal=refusal, repeats=True)


def _among(zombies: Sequence[str]) -> list[Choice]:
    return [choice for choice in ZOMBIE_CHOICES if choice.value in zombies]


def pass_zombies(table: RealTown, key: str, direction: str) -> Script[None]:
    """For the Town Speaker. Of the others, it asks only the giver and those who are known to face zombies."""
    town, who = table.town, table.town.turn
    *between, giver = town.opponents(who, direction)
    everyone = [Point(phrase("host-all-pass"), "town-speaker")]
    sent: dict[Seat, str] = {}

    def ask(seat: Seat, name: str, choices: Sequence[Choice]) -> Script[None]:
        title = phrase("host-which-is-passed", who=seat, other=town.opponents(seat, direction)[0])
        answer = yield table.prompt("survival", table.key(f"{key}/{name}"), title, everyone, choices, is_entry=True)
        if answer in ZOMBIES:
            sent[seat] = answer

    if town.active.zombies:
        yield from ask(who, "passed", _among(town.active.zombies))
    yield from ask(giver, "got", [*ZOMBIE_CHOICES, NO_ZOMBIE])
    for seat in between:
        if table.remembers and table.entered(seat):
            yield from ask(seat, "moved", [*ZOMBIE_CHOICES, NO_ZOMBIE])
    # The engine is shown only the zombies that move, or it would wait for everyone to choose.
    staying = {seat: town.players[seat].zombies for seat in town.living(who)}
    for seat, zombies in staying.items():
        town.players[seat].zombies = [sent[seat]] if seat in sent else []
        if sent.get(seat) in zombies:
            zombies.remove(sent[seat])
    match = Match(GAME, town)
    for seat, zombie in sent.items():
        match.make(Move(seat, "send", (zombie,)))
    if not sent:
        town.stack.pop()
    table.hear(match.log)
    for seat, zombies in staying.items():
        town.players[seat].zombies[:0] = zombies
