"""How a class answered, with no names."""

from collections import Counter
from collections.abc import Sequence

from tutor.i18n import msg
from tutor.presenters.asking.posed import Answer
from tutor.presenters.pages.table import Bar

#: Of the ways in which a task was played, so many get a bar of their own.
MOST_WAYS = 4


def tally(options: Sequence[Answer], given: Sequence[Answer], *, is_marked: bool) -> list[Bar]:
    """A question's options keep their order. A task's commonest ways come first, and the rest are put together."""
    counts, ways = Counter(each.key for each in given), {each.key: each for each in given}
    most = None if len(ways) <= MOST_WAYS + 1 else MOST_WAYS
    shown = options or [ways[key] for key, _ in counts.most_common(most)]
    bars = [Bar(each.words, counts[each.key], each.is_right if is_marked else None) for each in shown]
    keys = {each.key for each in shown}
    rest = Counter(each.is_right if is_marked else None for each in given if each.key not in keys)
    others = {None: msg("Other ways"), True: msg("Other ways that work"), False: msg("Other ways that do not work")}
    return bars + [Bar(words, rest[is_right], is_right) for is_right, words in others.items() if rest[is_right]]
