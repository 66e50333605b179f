"""Scores the lookup on files of questions.

A file has a table for each game, of "question" = [the ids of the rules that answer it]. Or it has a [[question]] for
each, with `game`, `text`, `rules` (none if the rules do not cover it), and perhaps `yes` and the true `answer`.
Whether an answer shown is the one wanted takes a reader: --list prints them all.
"""

import argparse
import tomllib
from pathlib import Path
from typing import NamedTuple

from tutor.games import game_ids
from tutor.i18n import translator
from tutor.learning.search.lookup import Results, look_up

NOT_THE_RULES = ("advice", "unsaid", "absent")


class Result(NamedTuple):
    question: dict
    found: Results

    def is_right(self, among=1):
        return any(
            rule.game == self.question["game"] and rule.id in self.question["rules"]
            for rule in self.found.rules[:among]
        )

    @property
    def is_answered(self):
        return bool(self.found.answer) and self.found.answer.basis not in NOT_THE_RULES

    @property
    def is_warned(self):
        return not self.found.rules or (bool(self.found.answer) and not self.is_answered)

    @property
    def yes(self):
        return self.found.answer and self.found.answer.yes

    @property
    def is_wrong(self):
        return self.yes is not None and self.yes != self.question.get("yes", self.yes)

    @property
    def is_miss(self):
        is_met = self.is_right() and self.is_answered if self.question["rules"] else self.is_warned
        return self.is_wrong or not is_met

    def __str__(self):
        text, answer = self.question["text"], self.found.answer
        say = translator("en" if text.isascii() else "zh_Hant")
        rules = f"{' '.join(self.question['rules'])} / {' '.join(rule.id for rule in self.found.rules[:1])}"
        shown = f"{say(answer.question)} {say(answer.text)} [{answer.entry} {self.yes}]" if answer else "no answer"
        return f"{'WRONG ' * self.is_wrong}{text} ({self.question.get('answer', '')}) [{rules}]\n    {shown}"


def ranked(path, game=None, *, from_home=False):
    data = tomllib.loads(path.read_text("utf-8"))
    questions = data.get("question") or [
        {"game": name, "text": text, "rules": rules} for name, own in data.items() for text, rules in own.items()
    ]
    return [
        Result(each, look_up(each["text"], game_ids() if from_home else [each["game"]]))
        for each in questions
        if game in (None, each["game"])
    ]


def share_right(results, among):
    covered = [each for each in results if each.question["rules"]]
    return sum(each.is_right(among) for each in covered) / len(covered)


def summary(results):
    covered, others = ([each for each in results if bool(each.question["rules"]) == is_in] for is_in in (True, False))
    return (
        f"{len(covered)} covered: first {share_right(results, 1):.1%}, in three {share_right(results, 3):.1%}, "
        f"answered {sum(each.is_answered for each in covered) / len(covered):.1%}, "
        f"said not to be covered {sum(each.is_warned for each in covered)}; "
        f"yes or no {sum(each.yes is not None for each in results)}, wrong {sum(each.is_wrong for each in results)}; "
        f"{len(others)} not covered: said so {sum(each.is_warned for each in others)}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--game")
    parser.add_argument("--from-home", action="store_true", help="do not say which game a question is about")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    for file in options.files:
        results = ranked(file, options.game, from_home=options.from_home)
        for result in results:
            if options.list or (options.misses and result.is_miss):
                print(result)
        print(f"{file.name}: {summary(results)}")
