"""Good files with a few typos in them get an answer or a clear error. TABLETOP_TUTOR_FUZZ sets how many of each."""

import os
import re
import tracemalloc

import pytest

from tests.oversized import OVERSIZED, run_on
from tests.support import CASES, EN, ROOT, ZH, run
from tests.sweeps import sampled
from tests.translating.catalogues import shipped_sources, write
from tutor.engine.chance import Chance
from tutor.games import game_ids, load_game
from tutor.i18n import translator
from tutor.i18n.catalogue import as_forms
from tutor.i18n.po_file import PoFile
from tutor.tables.notation import BadMove, Notation
from tutor.translating.checks import findings
from tutor.translating.po_catalog import read_catalog

EACH = int(os.environ.get("TABLETOP_TUTOR_FUZZ", "60"))
LESSONS = ROOT / "lessons" / "zombie-town", ROOT / "lessons" / "animals-night"
VALUES = ["0", "-1", "99999999999999999999", "1.5", "nan", "true", "2026-01-01", '""', '"{0}"', '"[b]"', '"²"', '"Ann"']
VALUES += ["[]", "[[]]", "[1]", "[{}]", '[""]', "{}", "{ en = 1 }", '{ a = "b" }', '"../x"', '"\\u0000"']
NOISE = [
    *'"\\{}[]()*#=,.\n\r\t\0 ',
    "“",
    "＝",
    "\ufeff",
    "\u202e",
    "狼",
    "²",
    "{count}",
    "msgstr[1] ",
    "#, fuzzy\n",
    "#~ ",
]
MANIFEST = 'format = 1\ntitle = "Mine"\nlanguage = "en"\norder = ["one"]\n[rulings]\ndealing = "may"\n'


def garbled(text, chance):
    """A few characters put in, taken out or repeated."""
    for _ in range(1 + chance.below(3)):
        at, length = chance.below(len(text) + 1), chance.pick([0, 0, 1, 1, 2, 20])
        text = text[:at] + chance.pick([chance.pick(NOISE), "", text[at : at + length] * 3]) + text[at + length :]
    return text


def mistyped(text, chance):
    if not chance.below(4):
        return garbled(text, chance)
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
        file.write_text(mistyped(chance.pick(samples).read_text("utf-8"), chance), "utf-8")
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
        (pack / f"one{suffix}").write_text(mistyped(sample.read_text("utf-8"), chance), "utf-8")
        status, out, _ = run("check", "--pack", pack)
        assert (status, f"one{suffix}" in out) in {(0, False), (1, True)}


def test_pack_manifests(tmp_path):
    chance = Chance(EACH)
    (tmp_path / "one.md").write_text("---\ngame: zombie-town\n---\n# One\n\nHello.\n", "utf-8")
    for _ in range(EACH):
        (tmp_path / "pack.toml").write_text(mistyped(MANIFEST, chance), "utf-8")
        status, out, _ = run("check", "--pack", tmp_path)
        assert (status, "pack.toml" in out) in {(0, False), (1, True)}


@pytest.mark.parametrize("game_id", game_ids())
def test_moves(game_id):
    game, chance = load_game(game_id), Chance(EACH)
    notation = Notation(game, ["Ann", "小明", "Big Bo"])
    for _ in range(10 * EACH):
        pieces = [chance.pick([*game.pieces, *notation.names]) for _ in range(chance.below(4))]
        typed = garbled(" ".join([chance.pick(notation.names), chance.pick(game.verbs), *pieces]), chance)
        try:
            move = notation.parse(typed)
        except BadMove as error:
            told = EN(error.why), ZH(error.why)
        else:
            told = None
            assert notation.parse(notation.write(move)) == move
        assert told is None or (told[0] != told[1] and len(told[0]) < 400)


@pytest.mark.parametrize("domain", ["animals-night-names", "zombie-town-drills", "zombie-town-course-cards"])
def test_catalogues(domain, locale_dir):
    entries = (ROOT / "locale/zh_Hant/LC_MESSAGES" / f"{domain}.po").read_text("utf-8").split("\n\n")
    chance, sources = Chance(EACH), {domain: shipped_sources()[domain]}
    for _ in range(EACH):
        chosen = [entries[0], *chance.shuffled(entries[1:])[:6]]
        path = write(domain, mistyped("\n\n".join(chosen), chance).encode(), "ja")
        assert all(EN(finding.problem) for finding in findings(sources, "ja"))
        assert all(translator("ja")(uses[0].message) for uses in sources[domain].values())
        catalog, breaks = read_catalog(path)
        if not breaks:
            # The app's reader and Babel agree. Of two entries for one source, both take the first.
            file = PoFile(path)
            read = [entry for source in file.by_source for entry in file.entries_for(source)]
            ours = {(entry.context or None, entry.sources[0]): entry.forms for entry in reversed(read)}
            babels = {
                (each.context or None, as_forms(each.id)[0]): as_forms(each.string) for each in catalog if each.id
            }
            assert {key: forms[0] for key, forms in ours.items()} == {key: forms[0] for key, forms in babels.items()}


@pytest.mark.parametrize("name", sampled(OVERSIZED, 0))
def test_oversized_input_gets_a_short_error_in_bounded_memory(name, tmp_path):
    tracemalloc.start()
    try:
        status, told, file = run_on(name, tmp_path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (status in (1, 2), file.name in told) == (True, True)
    assert len(told) < 40_000
    assert peak < 40 * 2**20
