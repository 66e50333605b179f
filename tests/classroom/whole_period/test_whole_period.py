"""A class of 28 through the real app, from the pasted list to the CSV, with all that can go wrong in a period."""

import asyncio
import csv
import re
from contextlib import AsyncExitStack

import pytest

from tests.classroom.whole_period.people import Pupil, Teacher
from tests.terminal.driving import in_event_loop
from tutor.classroom.roster import Roster

SEATS, LATE, DEAD = range(1, 29), (5, 28), 13
CLASS_LIST = "三年一班 名單\n\n座號\t姓名\t備註\n" + "".join(
    f"{seat:02}\t學生{chr(0x4E20 + seat)}\t\n" for seat in SEATS
)
ANIMALS, TOWN = "Animals Frightening Night", "Zombie Town"


async def each(pupils, do, *values):
    await asyncio.gather(*(do(pupil, *values) for pupil in pupils))


async def open_the_class(teacher):
    await teacher.open_the_app()
    await teacher.tap("Teacher", "Run a class", "3A", "Pupils", "Paste the class list")
    await teacher.paste(CLASS_LIST)
    await teacher.tap("Keep the names too", "Only those on the list", "Back", "Start the class", "This computer only")
    return address_and_code(teacher)


def address_and_code(teacher):
    return re.search(r"(http://\S+) code (\d{6})", teacher.sees).groups()


async def ask_the_class(teacher, pupils):
    """Returns whether each was told that they were right."""
    await teacher.tap("Ask the class", "A question or task", "A turn, phase", "A cop at the door", "May you use")
    await each(pupils, Pupil.wait_for, "May you use the Shotgun")
    await each(pupils, lambda pupil: pupil.tap("no" if pupil.seat % 3 else "yes"))
    await teacher.wait_until(lambda: f"Answered: {len(pupils)} of {len(pupils)}" in teacher.sees)
    await teacher.tap("Show the tally")
    wrong = sum(pupil.seat % 3 == 0 for pupil in pupils)
    assert f"yes {wrong} votes no {len(pupils) - wrong} votes" in teacher.sees
    await teacher.see_it_through()
    await each(pupils, Pupil.wait_for, "The Cop resists guns")
    told = {pupil.seat: "Not quite" not in pupil.sees for pupil in pupils}
    await teacher.tap("Done")
    return told


def standing(teacher):
    """Each table's round, players and scores, whoever it is waiting for."""
    return [re.sub(" (choosing|away: bot|away)", "", table) for table in teacher.tables]


def animals_of(pupils):
    return [re.search(r"You: (\w+)", pupil.sees)[1] for pupil in pupils]


def own_score(pupil):
    return re.search(r"\(you\) Score: (\d+)", pupil.sees)[1]


def by_pupil(text, heading):
    """The rows of the table that has this heading, by seat."""
    table = next(each for each in text.split("\r\n\r\n") if heading in each.partition("\r\n")[0])
    return {int(row["Pupil"]): row for row in csv.DictReader(table.splitlines())}


@pytest.mark.sweep
@in_event_loop
async def test_every_result_that_was_shown_is_in_the_report_under_the_right_pupil(tmp_path):
    Roster.named("3A")
    async with asyncio.timeout(300), AsyncExitStack() as running:
        errors = running.enter_context((tmp_path / "errors").open("w+b"))
        teacher = await running.enter_async_context(Teacher(errors))
        door = await open_the_class(teacher)
        everyone = [Pupil(*door, seat) for seat in SEATS]
        running.push_async_callback(each, everyone, Pupil.die)
        late, dead = [everyone[seat - 1] for seat in LATE], everyone[DEAD - 1]
        on_time, alive = [p for p in everyone if p not in late], [p for p in everyone if p is not dead]

        await each(on_time, Pupil.come_in)
        await teacher.wait_until(lambda: "Connected: 26 Not joined yet: 5 and 28" in teacher.sees)
        await teacher.tap("Send all to", "Your first round", "The last night on the farm")
        was_right = await ask_the_class(teacher, on_time)

        teacher.taps = 0
        await teacher.tap("Make tables", "At random")
        await each(on_time, Pupil.wait_for, "I am at my table")
        await each(on_time, Pupil.tap, "I am at my table")
        await teacher.wait_until(lambda: all("Round 1" in table for table in teacher.tables))
        assert (teacher.taps <= 3, len(teacher.tables) >= 4) == (True, True)

        await dead.die()
        await each(late, Pupil.come_in)
        await each(late, Pupil.wait_for, "I am at my table")
        await each(late, Pupil.tap, "I am at my table")
        await each(alive, Pupil.play, lambda pupil: pupil.round >= 2 and "You: " in pupil.sees)
        await teacher.wait_until(lambda: all("Round 2" in table for table in teacher.tables))
        assert f"No. {DEAD} away" in " ".join(teacher.tables)

        before, epochs = (standing(teacher), animals_of(alive)), {pupil.key[:8] for pupil in alive}
        await teacher.kill_the_app()
        await teacher.open_the_app()
        await teacher.tap("Go on with the lesson", "Tables")
        await teacher.wait_until(lambda: not any(pupil.key[:8] in epochs for pupil in alive))
        assert (address_and_code(teacher), standing(teacher), animals_of(alive)) == (door, *before)

        await teacher.tap("Time left", "Time is up now")
        await teacher.wait_until(lambda: all("Last round" in table for table in teacher.tables))
        await each(alive, Pupil.play, lambda pupil: "The game is over" in pupil.html)
        await teacher.wait_until(lambda: all("★" in table for table in teacher.tables))
        scores = dict(re.findall(r"No\. (\d+) (?:★ )?(\d+)", " ".join(standing(teacher))))
        assert [scores[str(pupil.seat)] for pupil in alive] == [*map(own_score, alive)]

        await teacher.tap("End the tables")
        await each(alive, Pupil.wait_for, "The last night on the farm")
        await teacher.tap("More", "Exit check", ANIMALS)
        await each(alive, Pupil.wait_for, "question 1 of 5")
        await each(alive, Pupil.play, lambda pupil: "That is all" in pupil.html)
        checked = {pupil.seat: pupil.sees for pupil in alive}
        await teacher.wait_until(lambda: "27 of 27 have finished" in teacher.sees)

        await teacher.tap("More", "End the class", "End the class", "Report")
        assert [await pupil.send() for pupil in alive] == [410] * len(alive)
        saved = await teacher.download("Save for Excel")

    report, question = by_pupil(saved, "Games played"), "Question 1: May you use the Shotgun on the Cop?"
    verdicts = {seat: row[question] for seat, row in by_pupil(saved, question).items() if row[question]}
    assert verdicts == {seat: "right" if is_right else "wrong" for seat, is_right in was_right.items()}
    assert ([*report], (tmp_path / "errors").read_bytes()) == ([*SEATS], b"")
    for pupil in everyone:
        row, seat = report[pupil.seat], pupil.seat
        assert row["Real name"] == f"學生{chr(0x4E20 + seat)}"
        played = row[f"Games played ({ANIMALS})"], row[f"Rounds played ({ANIMALS})"]
        assert played == ("1", "1" if pupil is dead else str(pupil.round)), seat
        answered = row[f"Class questions answered ({TOWN})"], row[f"Class questions right ({TOWN})"]
        assert answered == (str(int(seat in was_right)), str(int(was_right.get(seat, False)))), seat
        right, verdict = row[f"Right in the first exit check ({ANIMALS})"], row[f"First exit check ({ANIMALS})"]
        if pupil is dead:
            assert (right, verdict) == ("", "")
        else:
            missed = re.split(", and |, | and ", verdict.partition("needs help with ")[2])
            assert f"{right} right out of 5" in checked[seat]
            assert verdict == "ready" if right == "5" else all(f" {rule}" in checked[seat] for rule in missed)
    assert was_right == {pupil.seat: pupil.seat % 3 != 0 for pupil in on_time}
