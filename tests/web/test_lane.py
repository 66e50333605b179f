import asyncio
from random import Random
from threading import Event

import pytest

from tutor.web.serving import batches
from tutor.web.serving.batches import Batches
from tutor.web.serving.lane import Lane


def while_another_lane_is_stuck(work):
    async def run():
        stuck, own, among, has_begun, may_end = Lane(), Lane(), Batches(), Event(), Event()
        slow = stuck.call(lambda: (has_begun.set(), may_end.wait()), among)
        await asyncio.to_thread(has_begun.wait)
        try:
            return await asyncio.wait_for(work(own, among), 10)
        finally:
            may_end.set()
            await slow
            stuck.end()
            own.end()

    return asyncio.run(run())


def test_a_slow_call_holds_up_no_later_batch():
    async def work(own, among):
        return await own.call(lambda: "drawn", among)

    assert while_another_lane_is_stuck(work) == "drawn"


def test_a_slow_call_holds_up_no_other_in_its_own_batch():
    async def run():
        among, may_end = Batches(), Event()
        before, slow, after = [Lane().call(work, among) for work in (lambda: 1, may_end.wait, lambda: 3)]
        try:
            answers = await asyncio.wait_for(asyncio.gather(before, after), 10)
        finally:
            may_end.set()
        return answers, await slow

    assert asyncio.run(run()) == ([1, 3], True)


@pytest.mark.parametrize("is_loop_busy", [False, True])
def test_a_call_that_waits_for_its_batch_is_made_once_and_answered_before_the_next(monkeypatch, is_loop_busy):
    monkeypatch.setattr(batches, "LONGEST_TURN", 60)
    made, answered, has_made_all = [], [], Event()

    async def work(own, among):
        calls = {name: own.call(lambda name=name: made.append(name), among) for name in ("look", "tap", "again")}
        for name, call in calls.items():
            call.add_done_callback(lambda _, name=name: answered.append(name))
        last = own.call(has_made_all.set)
        if is_loop_busy:
            has_made_all.wait(10)
        await asyncio.gather(*calls.values(), last)

    while_another_lane_is_stuck(work)
    assert made == answered == ["look", "tap", "again"]


@pytest.mark.parametrize("seed", range(3))
def test_each_lanes_calls_are_made_and_answered_in_order_however_they_come(seed):
    async def use(lane, among, chance):
        made, answered, calls = [], [], []
        for at in range(60):
            calls.append(lane.call(lambda at=at: made.append(at), chance.choice([among, among, None])))
            calls[-1].add_done_callback(lambda _, at=at: answered.append(at))
            for _ in range(chance.choice([0, 0, 1, 2, 5])):
                await asyncio.sleep(0)
            if chance.random() < 0.3:
                await calls[-1]
        await asyncio.gather(*calls)
        lane.end()
        return made, answered

    async def run():
        among, chance = Batches(), Random(seed)
        return await asyncio.gather(*(use(Lane(), among, Random(chance.random())) for _ in range(4)))

    assert asyncio.run(run()) == [([*range(60)], [*range(60)])] * 4


def test_a_call_waits_for_the_one_before_it_that_a_batch_is_making():
    async def run():
        own, among, has_begun, may_end, made = Lane(), Batches(), Event(), Event(), []
        look = own.call(lambda: (has_begun.set(), may_end.wait(), made.append("look")), among)
        await asyncio.to_thread(has_begun.wait)
        # Whoever asked has gone, but the call is still at work in the visit.
        look.cancel()
        tap = own.call(lambda: made.append("tap"), among)
        await asyncio.wait([tap], timeout=0.2)
        may_end.set()
        await tap
        return made

    assert asyncio.run(run()) == ["look", "tap"]


def test_more_calls_than_one_batch_holds_are_all_answered():
    async def run():
        among = Batches()
        return await asyncio.gather(*(Lane().call(lambda at=at: at, among) for at in range(3 * batches.LARGEST_BATCH)))

    assert asyncio.run(run()) == [*range(3 * batches.LARGEST_BATCH)]


def test_an_error_in_a_batch_reaches_its_caller_alone():
    async def run():
        among = Batches()
        failing, sound = Lane().call(lambda: 1 / 0, among), Lane().call(lambda: "drawn", among)
        with pytest.raises(ZeroDivisionError):
            await failing
        return await sound

    assert asyncio.run(run()) == "drawn"
