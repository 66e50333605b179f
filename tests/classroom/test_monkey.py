"""Tablets and their teacher act at random, all at once, on a real server. TABLETOP_TUTOR_MONKEY sets for how long.

Each has a seed of its own, but the order in which the server hears them is left to chance, as in a class.
"""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from tests.classroom.pupils import Tablet
from tests.support import EN, ZH
from tests.sweeps import sampled
from tests.terminal.driving import in_event_loop
from tests.web.monkey import EACH, any_action
from tests.web.reader import Reader, parse
from tutor.classroom.roster import Roster
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.engine.chance import Chance
from tutor.learning.content.course import course
from tutor.presenters.pages.page import Use
from tutor.presenters.teacher.classes.at_tables import tables_of
from tutor.presenters.teacher.classes.live_class import ClassPresenter
from tutor.web.serving import attendance, class_server

#: Two tablets share a name, and so sign each other out.
NAMES = ["1", "2", "小明", "小明"]
#: What would end the class or lock a pupil out has its own tests. Homework leads on to the disk's folders.
SPARED = ("End the class", "Delete", "Reset the PIN", "Homework", "Teacher menu", "Keep it running")


async def fidget(pupil, name, chance):
    """Returns how many of its taps turned the page."""
    turned = 0
    for _ in range(5 * EACH):
        roll, before = chance.below(16), pupil.key
        if roll == 0:
            assert (await pupil.request("POST", f"{pupil.url}leave"))[0] == 200
            assert await pupil.send() == 401
        elif roll == 1:
            assert (await pupil.get())[0] == 200
        elif not pupil.html or (status := await tap(pupil, chance, times=1 + (roll == 2))) == {401}:
            assert (await pupil.join(name))[0] == 200
        else:
            assert status <= {200, 401}
            turned += pupil.key != before
    return turned


async def tap(pupil, chance, times):
    _, message = any_action(parse(pupil.html), chance)
    return {*await asyncio.gather(*(pupil.send(**message) for _ in range(times)))}


async def teach(teacher, running, chance):
    for _ in range(5 * EACH):
        await asyncio.sleep(0.02)
        teacher.send()
        buttons = [node for node in teacher.root.walk() if node.tag == "button" and "data-act" in node.attributes]
        own = [node for node in buttons if node.parent.tag != "header" and not node.text.startswith(SPARED)]
        if teacher.session.top is running or (own and chance.below(4)):
            teacher.tap(chance.pick(own))
        else:
            teacher.do(teacher.session.page().tools[Use.BACK].action)


@pytest.mark.parametrize("seed", sampled(range(4), 0))
@in_event_loop
async def test_no_error_and_everyone_can_still_be_sent_to_a_game(seed, monkeypatch, caplog):
    monkeypatch.setattr(class_server, "PATROL", 0.05)
    monkeypatch.setattr(attendance, "FAREWELL", 0)
    roster, teacher = Roster.named("3A"), Reader(surroundings=replace(IN_A_BROWSER, start_party=None))
    teacher.open(ClassPresenter, roster)

    async with AsyncExitStack() as stack:
        stack.callback(teacher.visit.close)
        teacher.press("Start the class", "This computer only")
        running = teacher.session.top
        pupils = [await stack.enter_async_context(Tablet(running.server.url, running.server.code)) for _ in NAMES]
        _, *turned = await asyncio.gather(
            teach(teacher, running, Chance(seed)),
            *(fidget(pupil, NAMES[index], Chance(10 * seed + index)) for index, pupil in enumerate(pupils)),
        )
        assert sum(turned) > 5 * EACH
        assert ({pupil.name for pupil in roster.pupils()}, running.server.unsaved) == ({*NAMES}, None)
        game = course("zombie-town").opening
        roster.send_everyone_to(game.game, game.kind, game.id)
        # As the teacher's button does, since a sending waits under a table, a question or Eyes up.
        running.let_tablets_go()
        if tables := tables_of(running):
            tables.end()
        for pupil, name in zip(pupils, NAMES, strict=True):
            await pupil.join(name)
            async with asyncio.timeout(30):
                # With zhuyin, which anyone may have switched on, each character is read as a word of its own.
                while not (EN(game.title) in pupil.sees or ZH(game.title) in pupil.sees.replace(" ", "")):
                    await pupil.send()
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
