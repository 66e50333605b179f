"""How much there is to read: python -m tests.benchmarks.words [--pages GAME [SCENARIO] | --game GAME].

It plays through the presenters as a child who makes the right moves and lets each page turn by itself.
A page adds the lines of the host, the prompt and the reason that the page before it did not show.
Chinese is counted in characters, with punctuation and without spaces, and English in words.
"""

import os
import sys
import tempfile
from itertools import takewhile
from typing import NamedTuple

from tests.presenters.visitor import Visitor
from tests.support import EN, ZH
from tutor.games import load_game
from tutor.i18n.voice import Voice
from tutor.learning.content.course import course
from tutor.learning.play.new_table import new_table
from tutor.learning.play.scenarios.playthrough import Stage
from tutor.learning.play.scenarios.solver import find_line
from tutor.learning.rooms.room import Room
from tutor.presenters import routes
from tutor.presenters.practice.game import start_game

GAMES, PLAYERS, SEEDS = ("animals-night", "zombie-town"), {"animals-night": 6, "zombie-town": 4}, range(1, 6)


class Read(NamedTuple):
    """One page."""

    chinese: list[str]
    english: list[str]
    is_choice: bool
    #: None if it waits for a tap.
    seconds: float | None

    @property
    def characters(self):
        return len("".join("".join(self.chinese).split()))

    @property
    def words(self):
        return len(" ".join(self.english).split())

    @property
    def is_idle_tap(self):
        return not self.is_choice and self.seconds is None


class Reader:
    def __init__(self):
        self.visitor, self.pages, self._shown = Visitor(), [], set()
        # Each reader is a new learner.
        self.visitor.session = self.visitor.session.child(Voice(["zh_Hant"]))

    def read(self, *, is_choice):
        page = self.visitor.session.fresh_page()
        body = page.body
        # As the browser draws it.
        lines = [body.prompt, body.reason if body.mood != "hint" else ""]
        lines += [body.host] * (body.mood != "aside" or not body.is_beat)
        new = [line for line in lines if EN(line) and EN(line) not in self._shown]
        self._shown = set(map(EN, lines))
        self.pages.append(Read([*map(ZH, new)], [*map(EN, new)], is_choice, page.timer and page.timer.seconds))
        return page

    def go_on(self):
        page = self.read(is_choice=False)
        (page.timer or next(tile for tile in page.body.tiles if tile.kind == "button")).action()

    @property
    def is_beat(self):
        return self.visitor.session.fresh_page().body.is_beat


def scenario_pages(material):
    reader = Reader()
    reader.visitor.session.nav.open(routes.to(material))
    table = reader.visitor.top
    while (play := table.play).stage is not Stage.FINISHED:
        if reader.is_beat or play.stage not in (Stage.CHOOSING, Stage.ASKED):
            reader.go_on()
        elif play.stage is Stage.CHOOSING:
            reader.read(is_choice=True)
            table.make(find_line(play.attempt)[0])
        else:
            answers = [tile for tile in reader.read(is_choice=True).body.tiles if tile.kind == "answer"]
            answers[play.options.index(play.right_answer)].action()
    reader.read(is_choice=True)
    return reader.pages


def game_pages(game_id, seed):
    """A new learner's first whole game, in which they take the coach's advice."""
    reader = Reader()
    room = Room(new_table(load_game(game_id), PLAYERS[game_id], seed, {}, None))
    start_game(reader.visitor.session, room, is_new=True)
    table = reader.visitor.top
    while reader.is_beat or table.is_choosing():
        if reader.is_beat:
            reader.go_on()
        else:
            reader.read(is_choice=True)
            table.make(table.hints()[-1].move)
    reader.read(is_choice=True)
    return reader.pages


def before_first_choice(pages):
    return list(takewhile(lambda page: not page.is_choice, pages))


def most_idle_taps(pages):
    """The most taps between two choices."""
    runs = "".join("|" if page.is_choice else "t" * page.is_idle_tap for page in pages)
    return max(map(len, runs.split("|")))


def characters(pages):
    return sum(page.characters for page in pages)


def summary(pages):
    return (
        f"{characters(pages)} characters, {sum(page.words for page in pages)} words; {len(pages)} pages, "
        f"{sum(page.is_choice for page in pages[:-1])} choices, {sum(page.is_idle_tap for page in pages)} other taps "
        f"(at most {most_idle_taps(pages)} in a row)"
    )


def report():
    for game_id in GAMES:
        guided = scenario_pages(course(game_id).opening)
        yield f"{game_id}, before the first choice: {summary(before_first_choice(guided))}"
        yield f"{game_id}, guided game: {summary(guided)}"
        whole = [page for seed in SEEDS for page in game_pages(game_id, seed)]
        yield f"{game_id}, {len(SEEDS)} whole games: {summary(whole)}"
        timed = [page for page in (*guided, *whole) if page.seconds and page.characters]
        quickest = max(page.characters / page.seconds for page in timed)
        long = [page.seconds for page in timed if 31 <= page.characters <= 49] or [0]
        yield f"{game_id}: up to {quickest:.1f} characters a second; 31 to 49 stay {min(long)} to {max(long)} s"


def _print_pages(option, game_id, material_id=None):
    lessons = course(game_id)
    material = lessons.find("scenario", material_id) if material_id else lessons.opening
    pages = game_pages(game_id, SEEDS[0]) if option == "--game" else scenario_pages(material)
    for page in pages:
        turned = "choice" if page.is_choice else page.seconds or "tap"
        print(f"{turned:>6} {page.characters:3} {page.words:3}", *page.chinese, *page.english, sep=" | ")
    print(summary(pages))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_TUTOR_HOME"]:
        _print_pages(*sys.argv[1:]) if sys.argv[1:] else print(*report(), sep="\n")
