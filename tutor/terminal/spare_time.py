"""Work that is done between keys."""

import asyncio
from collections.abc import Iterable

#: In seconds, between two pieces of work, so that keys come first.
BREATH = 0.02


async def in_spare_time(work: Iterable[object]) -> None:
    for _ in work:
        await asyncio.sleep(BREATH)
