"""The vote: which place has it, the minute of talk, the count, and whether a dispute agrees with it."""

from itertools import count
from typing import NamedTuple

from tutor.engine.jobs.hosting import Choice, Cue, Point, Script, button
from tutor.engine.moves import Piece
from tutor.engine.records import Record, names, phrase
from tutor.games.animals_night.hosting.dispute import pick_cards, settle
from tutor.games.animals_night.hosting.table import PLACE_CHOICES, RealFarm, Stage, night_of
from tutor.games.animals_night.rules.animals import PLACES, other_place
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek
from tutor.games.animals_night.rules.phases.vote import Vote, VotePhase

TALK_SECONDS, LAST_CALL = 60, 10
_COUNT = [*(Cue(phrase(f"host-count-{number}"), 1) for number in (3, 2, 1)), Cue(phrase("host-count-point"), 2)]
_TALK = [
    Cue(phrase("host-talk-begins"), TALK_SECONDS - LAST_CALL),
    Cue(phrase("host-talk-ends", count=LAST_CALL), LAST_CALL),
]
_RECOUNT = button("recount", "host-count-again")


class _Poll(NamedTuple):
    """One of a round's votes."""

    key: str
    place: str
    #: How many cards can be there, by the last count.
    cards: range
    is_first: bool = True


def vote(table: RealFarm) -> Script[None]:
    for again in count():
        key = f"recount/{again}/" if again else ""
        decided, cards = yield from _voting_place(table, key)
        poll = _Poll(f"{key}vote", str(decided.facts["place"]), range(cards, cards + 1))
        answer, elsewhere = yield from _one_vote(table, poll, Point(decided, poll.place, phrase("host-talk-why")))
        if answer != _RECOUNT.value:
            break
    if answer == "revote":
        table.turn_up("pig")
        poll = _Poll("revote", other_place(poll.place), elsewhere, is_first=False)
        yield from _one_vote(table, poll, Point(phrase("host-pig-votes", place=poll.place), "pig"))


def _voting_place(table: RealFarm, key: str) -> Script[tuple[Record, int]]:
    """With the number of cards there."""
    total = len(table.cards)
    counts = [Choice(str(farm), phrase("host-counts", farm=farm, forest=total - farm)) for farm in range(total + 1)]
    how = [Point(phrase("host-count-cards"), "vote-phase", phrase("host-count-why"))]
    farm = int((yield table.prompt("vote", f"{key}counts", phrase("host-how-many"), how, counts, is_entry=True)))
    with_rooster = PLACES[2 * farm < total]
    if 2 * farm == total:
        title = phrase("host-where-is-rooster", who=table.rooster)
        with_rooster = yield table.prompt("vote", f"{key}tie", title, (), PLACE_CHOICES, is_entry=True)
    cards = sorted(table.cards, key=lambda card: (card == table.rooster) != (with_rooster == PLACES[0]))
    match = table.match("vote", {card: PLACES[at >= farm] for at, card in enumerate(cards)})
    match.run()
    return next(entry for entry in match.log if entry.rule == "voting-place"), max(farm, total - farm)


def _one_vote(table: RealFarm, poll: _Poll, why: Point) -> Script[tuple[str, range]]:
    """What the table goes on to, and how many cards can then be at the other place."""
    key, place, total = poll.key, poll.place, len(table.cards)
    table.take_rules(Stage.VOTE if poll.is_first else Stage.REVOTE)
    sample = night_of(table.match("vote", {}))
    powers = table.powers_among([step for step in Vote().run(sample) if not isinstance(step, OwlMayPeek)])
    pig = table.powers_among(VotePhase().run(sample)) if poll.is_first else []
    voters = phrase(f"host-voters-{table.rulings['voters']}", place=place)
    talk = [
        why,
        Point(voters, "vote-phase", phrase("host-point-how", place=place)),
        *table.powers_among([OwlMayPeek()]),
    ]
    yield table.prompt("vote", f"{key}/talk", phrase("host-talk"), talk, [button("next", "host-vote-now")], cues=_TALK)
    yield table.prompt("vote", f"{key}/count", phrase("host-count"), cues=_COUNT, is_automatic=True)
    points = [Point(phrase("host-most-votes", place=other_place(place)), other_place(place), "eviction"), *powers, *pig]
    onward = [button("dawn", "host-on-to-dawn"), *[button("revote", "host-pig-called")] * bool(pig)]
    answer = yield table.prompt(
        "vote", f"{key}/after", phrase("host-who-leaves"), points, [*onward, button("dispute", "host-dispute")]
    )
    if answer != "dispute":
        return answer, range(total - poll.cards[-1], total + 1)
    table.take_rules(Stage.VOTE_DISPUTE if poll.is_first else Stage.REVOTE_DISPUTE)
    if (here := (yield from _who_is_here(table, poll))) is None:
        return _RECOUNT.value, poll.cards
    match = yield from settle(table, f"{key}/dispute", place, here)
    told = [Point(each) for each in match.log if not each.quiet and each.key not in ("discussion", "ballots-shown")]
    answer = yield table.prompt("vote", f"{key}/settled", phrase("host-settled"), told, onward)
    elsewhere = len(night_of(match).at(other_place(place)))
    return answer, range(elsewhere, elsewhere + 1)


def _who_is_here(table: RealFarm, poll: _Poll) -> Script[list[Piece] | None]:
    """None if the table would rather count both places again."""
    place, total = poll.place, len(table.cards)
    for again in count():
        key = f"{poll.key}/dispute" + f"/again/{again}" * bool(again)
        here = yield from pick_cards(table, key, place)
        if len(here) in poll.cards or not table.remembers:
            break
        claim = "host-count-differs" if len(poll.cards) == 1 else "host-count-too-low"
        title = phrase(claim, count=len(here), place=place, before=poll.cards[0])
        points = [Point(phrase("host-here-so-far", others=names(here)), place), Point(phrase("host-count-cards"))]
        choices = [button("again", "host-pick-again"), button("right", "host-picks-are-right")]
        if poll.is_first and 2 * len(here) + (table.rooster in here) <= total:
            points.append(Point(phrase("host-vote-elsewhere", place=other_place(place)), other_place(place)))
            choices[-1] = _RECOUNT
        answer = yield table.prompt("vote", f"{key}/differs", title, points, choices, is_entry=True)
        if answer != "again":
            return None if answer == _RECOUNT.value else here
    return here
