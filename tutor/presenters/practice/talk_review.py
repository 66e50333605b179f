"""In the review: what was said in each round, and how it stood up."""

from collections.abc import Callable
from functools import partial

from tutor.i18n import Lines, msg
from tutor.learning.rooms.room import Finished
from tutor.presenters.pages.lists import Group, Item


def talk_group(game: Finished, watch: Callable[[int], object]) -> Group:
    """`watch` is handed how many records came before a round's first line."""
    match, number, was_over = game.match, 1, False
    rounds: dict[int, list[int]] = {}
    for at, frame in enumerate(match.frames or ()):
        is_over = match.game.round_is_over(frame)
        number, was_over = number + (was_over and not is_over), is_over
        if match.log[at].key in match.game.talk_records:
            rounds.setdefault(number, []).append(at)
    items = [
        Item(
            msg("The talk in round {number}", number=number),
            partial(watch, said[0]),
            Lines([game.narrator.text(match.log[at]) for at in said]),
        )
        for number, said in rounds.items()
    ]
    return Group(items, msg("Who said what"))
