"""Nothing in a file, or in its name, can act on the terminal."""

import json
import re

import pytest

from tests.learning.test_pack import STEP
from tests.support import EN, run, town
from tests.translating.catalogues import write
from tutor.i18n import msg, translator
from tutor.learning.content.lessons.markdown import runs
from tutor.learning.content.pack import Pack

CONTROLS = "\x1b\x07\x9b\x9d\x7f\u202e\u2066"
NASTY = f"Hello{CONTROLS}there"
CLEANED = "Hello" + "\ufffd" * len(CONTROLS) + "there"
IN_TOML = json.dumps(NASTY).replace("\x7f", "\\u007f")


def printed(*argv):
    text = "".join(run(*argv)[1:])
    assert not re.search(f"[{CONTROLS}]", text)
    return text


@pytest.fixture
def pack(tmp_path):
    table = f"title = {IN_TOML}\n" + town({"hand": ["keyboard"], "zombies": ["cop"]}, you="A")
    files = {
        "pack.toml": f"title = {IN_TOML}",
        "lesson.md": f"# {NASTY}\n\n{NASTY} &#27;&#x202e; [{NASTY}](rule:%1B%07x)\n",
        "scenario.toml": table + STEP.replace('"<i>Go</i>"', IN_TOML),
    }
    (tmp_path / "pack").mkdir()
    for name, text in files.items():
        (tmp_path / "pack" / name).write_text(text, "utf-8")
    return tmp_path / "pack"


def test_a_packs_words_are_cleaned(pack):
    lesson, scenario = Pack(pack).course.materials
    texts = [Pack(pack).title, lesson.title, scenario.title, scenario.scenario.steps[0].say]
    assert list(map(EN, texts)) == [CLEANED] * 4
    assert EN(lesson.lesson.prose[0].text).startswith(CLEANED)


def test_markdown_cannot_spell_one():
    text, link = runs("a&#27;&#7;&#x9b;&#x202e;&#13;&Tab;b [c](rule:%1B%E2%80%AEx)")
    assert (text.text, link.link) == ("a" + "\ufffd" * 5 + " b ", "rule:\ufffd\ufffdx")


def test_the_commands_print_none_from_a_pack(pack):
    assert CLEANED in printed("explain", pack / "scenario.toml")
    assert "lesson.md" in printed("check", "--pack", pack)
    assert json.loads(printed("check", "--pack", pack, "--json"))["problems"]
    (pack / "pack.toml").write_text(f"{IN_TOML} = 1", "utf-8")
    assert CLEANED in printed("check", "--pack", pack)
    printed("locale", "add", "ja", "--pack", pack)
    assert "ja" in printed("locale", "check", "--pack", pack)


def test_a_handout_holds_none(pack, tmp_path):
    printed("handout", "zombie-town", "--pack", pack, "-o", tmp_path / "h.html")
    page = (tmp_path / "h.html").read_text("utf-8")
    assert (CLEANED in page, re.search(f"[{CONTROLS}]", page)) == (True, None)


def test_a_files_name_is_cleaned_for_people_and_escaped_for_programs(tmp_path):
    name = str(tmp_path / f"{NASTY}.toml")
    assert CLEANED in printed("explain", name)
    assert json.loads(printed("explain", name, "--json"))["file"] == name
    assert CLEANED in printed("check", "--pack", name)
    assert CLEANED in printed("explain", name, f"--{NASTY}")


def test_a_translation_is_cleaned(locale_dir):
    write("app", f'msgid "Related rules"\nmsgstr "{NASTY}"\n')
    assert translator("ru")(msg("Related rules")) == CLEANED
    assert CLEANED in printed("rule", "bite", "--lang", "ru")
