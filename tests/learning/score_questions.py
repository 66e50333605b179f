"""Scores the lookup on files of questions: python tests/learning/score_questions.py FILE... [--misses]

A file has a table for each game, of "question" = [the ids of the rules that answer it].
"""

import sys
import tomllib
from pathlib import Path

from tutor.learning.search.lookup import look_up


def ranked(path):
    """Each question, the rules that answer it, and the first three found within its game."""
    return [
        (query, right, [rule.id for rule in look_up(query, [game]).rules[:3]])
        for game, questions in tomllib.loads(path.read_text("utf-8")).items()
        for query, right in questions.items()
    ]


def share_right(results, among):
    return sum(bool({*right} & {*found[:among]}) for _, right, found in results) / len(results)


if __name__ == "__main__":
    for name in (argument for argument in sys.argv[1:] if argument != "--misses"):
        results = ranked(Path(name))
        print(f"{name}: {len(results)}, first {share_right(results, 1):.1%}, in three {share_right(results, 3):.1%}")
        for query, right, found in results if "--misses" in sys.argv else ():
            if not {*right} & {*found[:1]}:
                print(f"  {query}: {' '.join(right)}, not {' '.join(found)}")
