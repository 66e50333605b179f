"""Good files with a few slips in them get an answer or a clear error. TABLETOP_TUTOR_FUZZ sets how many of each."""

import os
import re

import pytest

from tests.support import CASES, ROOT, run
from tutor.engine.chance import Chance

EACH = int(os.environ.get("TABLETOP_TUTOR_FUZZ", "60"))
LESSONS = ROOT / "lessons" / "zombie-town", ROOT / "lessons" / "animals-night"
VALUES = ["0", "-1", "99999999999999999999", "1.5", "nan", "true", "2026-01-01", '""', '"{0}"', '"[b]"', '"²"', '"Ann"']
VALUES += ["[]", "[[]]", "[1]", "[{}]", '[""]', "{}", "{ en = 1 }", '{ a = "b" }', '"../x"', '"\\u0000"']
MANIFEST = 'format = 1\ntitle = "Mine"\nlanguage = "en"\norder = ["one"]\n[rulings]\ndealing = "may"\n'


def slipped(text, chance):
    lines = text.split("\n")
    for _ in range(1 + chance.below(2)):
        keyed = [index for index, line in enumerate(lines) if re.search(r'[="]', line)] or [0]
        at, kind = chance.pick(keyed), chance.below(6)
        words = re.findall(r"[\w-]+", lines[at])
        if kind == 0:
            lines[at] = ""
        elif kind == 1:
            other = chance.pick(keyed)
            lines[at], lines[other] = lines[other], lines[at]
        elif kind == 2:
            lines[at] = f"{lines[at].partition('=')[0]}= {chance.pick(VALUES)}"
        elif kind == 3 and (quoted := re.findall(r'"[^"]*"', lines[at])):
            lines[at] = lines[at].replace(chance.pick(quoted), chance.pick(VALUES), 1)
        elif words:
            lines[at] = lines[at].replace(chance.pick(words), chance.pick(re.findall(r"[\w-]+", text)), 1)
    return "\n".join(lines)


def test_table_files(tmp_path):
    chance, samples, file = Chance(EACH), sorted(CASES.rglob("*.toml")), tmp_path / "table.toml"
    for _ in range(3 * EACH):
        file.write_text(slipped(chance.pick(samples).read_text("utf-8"), chance), "utf-8")
        status, out, err = run("explain", file)
        assert file.name in (err if status == 2 else out)


@pytest.mark.parametrize("suffix", [".toml", ".md"])
def test_scenarios_and_lessons_in_a_pack(tmp_path, suffix):
    found = (path for folder in LESSONS for path in folder.glob(f"*/*{suffix}"))
    chance, samples = Chance(EACH), sorted(path for path in found if path.stem != "chapter")
    for number in range(EACH):
        pack, sample = tmp_path / str(number), chance.pick(samples)
        pack.mkdir()
        (pack / "pack.toml").write_text(f'title = "Mine"\ngame = "{sample.parent.parent.name}"\n', "utf-8")
        (pack / f"one{suffix}").write_text(slipped(sample.read_text("utf-8"), chance), "utf-8")
        status, out, _ = run("check", "--pack", pack)
        assert (status, f"one{suffix}" in out) in {(0, False), (1, True)}


def test_pack_manifests(tmp_path):
    chance = Chance(EACH)
    (tmp_path / "one.md").write_text("# One\n\nHello.\n", "utf-8")
    for _ in range(EACH):
        (tmp_path / "pack.toml").write_text(slipped(MANIFEST, chance), "utf-8")
        status, out, _ = run("check", "--pack", tmp_path)
        assert (status, "pack.toml" in out) in {(0, False), (1, True)}
