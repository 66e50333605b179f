"""Puts attempts in the order in which they were made, at times that can be believed, whatever a clock said.

An attempt's id names the store that wrote it and counts up, so that order outlasts any merge.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

#: In seconds. Two clocks that differ by less may both be right.
LEEWAY = 24 * 60 * 60
#: A writer, a count and a random end. A wholly random id that fits is the only one of its writer.
_COUNTED = re.compile(r"([0-9a-f]{10})([0-9]{6})[0-9a-f]{8}")


class Stamp(NamedTuple):
    at: float
    day: str


def counted_id(writer: str, count: int, unique: str) -> str:
    return f"{writer}{count:06}{unique[:8]}"


def believed(rows: Sequence[tuple[str, Stamp]], now: float) -> list[tuple[int, Stamp]]:
    """Each row's index with its time, the earliest first. A row is an id, and what the clock said."""
    written: dict[str, list[tuple[int, int]]] = defaultdict(list)
    timed = []
    for index, (id, stamp) in enumerate(rows):
        if counted := _COUNTED.fullmatch(id):
            written[counted[1]].append((int(counted[2]), index))
        else:
            timed.append((index, stamp))
    for writer in sorted(written):
        order = [index for _, index in sorted(written[writer])]
        timed += zip(order, _steadied([rows[index][1] for index in order], now), strict=True)
    # What is still dated in the future was done at some time unknown, so it must not have the last word.
    return sorted(timed, key=lambda each: (each[1].at <= now + LEEWAY, each[1].at))


def _steadied(stamps: Sequence[Stamp], now: float) -> Iterable[Stamp]:
    """A sitting that is out of step with the rest takes the time of the one before it, so it makes no new day."""
    sittings = [list(sitting) for _, sitting in groupby(stamps, key=lambda stamp: stamp.day)]
    in_step = _longest_rise([sitting[0].at for sitting in sittings])
    trusted = {index for index in in_step if sittings[index][0].at <= now + LEEWAY} or in_step
    latest = sittings[min(trusted)][0]
    for index, sitting in enumerate(sittings):
        for stamp in sitting:
            latest = max(latest, stamp) if index in trusted else latest
            yield latest


def _longest_rise(times: Sequence[float]) -> set[int]:
    """The indices of as many times as can be kept in order. Going backwards gives a tie to the earlier written."""
    ends: list[int] = []
    follower: dict[int, int | None] = {}
    for index in reversed(range(len(times))):
        length = bisect_right(ends, -times[index], key=lambda end: -times[end])
        follower[index] = ends[length - 1] if length else None
        ends[length : length + 1] = [index]
    kept = [ends[-1]]
    while (following := follower[kept[-1]]) is not None:
        kept.append(following)
    return set(kept)
