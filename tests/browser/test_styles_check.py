"""The check that holds the styles to the promised browsers."""

import re
import subprocess

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.browser
TOO_NEW = (
    "a:has(b) { color: red; }",
    "a { background: linear-gradient(red, color-mix(in srgb, red, blue)); }",
    "a { --tall: calc(100dvh - 1rem); }",
    "a { contain: paint; }",
    "a { overflow: clip; }",
    "a { appearance: none; }",
    "a { b { color: red; } }",
    "@container (min-width: 1px) { a { color: red; } }",
    "@media (width > 1px) { a { color: red; } }",
)
FINE = (
    "a:is(b) { inset: 0; aspect-ratio: 1; width: min(1vw, 1rem); }",
    "a { -webkit-appearance: none; appearance: none; }",
    "@supports (height: 1dvh) { a { height: 1dvh; } }",
)


def test_it_names_each_line_that_is_too_new_and_no_other(tmp_path):
    (sheet := tmp_path / "sheet.css").write_text("\n".join([*TOO_NEW, *FINE]))
    done = subprocess.run(["node", ROOT / ".ci/check_styles.js", sheet], capture_output=True, text=True)
    lines = {int(line) for line in re.findall(r"sheet\.css:(\d+): ", done.stderr)}
    assert (done.returncode, lines) == (1, set(range(1, len(TOO_NEW) + 1)))
