"""A mistyped command line is explained in the user's language."""

import re

import pytest

from tests.support import run


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("explain", "FILE is missing."),
        ("handout", "GAME, -o/--output is missing."),
        ("handout zombie-town", "-o/--output is missing."),
        ("locale", "action is missing."),
        ("serve --port", "--port needs a value after it."),
        ("handout zombie-town -o", "-o/--output needs a value after it."),
        ("serve --port x", "'x' is not understood. See --help."),
        ("--theme pink", "'pink' is not understood. See --help."),
        ("dance now", "'dance' is not understood. See --help."),
        ("rule --jason", "--jason is not understood. See --help."),
        ("rule --json=1", "--json=… is not understood. See --help."),
    ],
)
def test_a_mistake_is_named(typed, said):
    status, out, err = run(*typed.split(), "--lang", "en")
    assert (status, out, err.splitlines()[-1]) == (2, "", said)
    chinese = run(*typed.split(), "--lang", "zh")[2].splitlines()[-1]
    assert (chinese.isascii(), re.search("argument|invalid|required| is ", chinese)) == (False, None)
