import asyncio
from threading import Event

import pytest

from tutor.web.serving import lane
from tutor.web.serving.lane import Lane


def while_another_lane_is_stuck(work):
    async def run():
        stuck, own, has_begun, may_end = Lane(), Lane(), Event(), Event()
        slow = asyncio.create_task(stuck.call_among_many(lambda: (has_begun.set(), may_end.wait())))
        await asyncio.to_thread(has_begun.wait)
        try:
            return await asyncio.wait_for(work(own), 10)
        finally:
            may_end.set()
            await slow
            await stuck.call_among_many(int)
            stuck.end()
            own.end()

    return asyncio.run(run())


def test_a_slow_call_on_the_shared_thread_holds_up_no_other_lane():
    assert while_another_lane_is_stuck(lambda own: own.call_among_many(lambda: "drawn")) == "drawn"


def test_a_call_that_waits_for_the_shared_thread_is_made_once_and_before_the_next(monkeypatch):
    monkeypatch.setattr(lane, "LONGEST_QUEUE", 60)
    made, is_queued = [], Event()

    async def work(own):
        looking = asyncio.create_task(own.call_among_many(lambda: made.append("look")))
        await asyncio.sleep(0)
        # An idle lane would rightly lend the last call to the stuck thread, so the one before it is held open.
        closing = own.call(lambda: (is_queued.wait(), made.append("close")))
        again = asyncio.create_task(own.call_among_many(lambda: made.append("again")))
        await asyncio.sleep(0)
        is_queued.set()
        await asyncio.gather(looking, closing, again)

    while_another_lane_is_stuck(work)
    assert made == ["look", "close", "again"]


def test_an_error_on_the_shared_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        asyncio.run(Lane().call_among_many(lambda: 1 / 0))
