"""Lessons as people write them, in the terminal, the browser and the handout."""

import re
import shutil
from html import unescape
from pathlib import Path

import pytest
from PIL import Image

from tests.presenters.visitor import Visitor
from tests.support import EN, ZH, make_link, run, town
from tutor.classroom.printing.handout import handout
from tutor.files.problems import InvalidFile
from tutor.games import load_game
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.voice import Voice
from tutor.learning.authoring.checks.checking import pack_problems
from tutor.learning.content.lessons.lesson import read_lesson
from tutor.learning.content.lessons.markdown import plain
from tutor.learning.content.pack import Pack
from tutor.presenters import routes
from tutor.terminal.lesson_text import lesson_text
from tutor.web.drawing import Drawing

TOWN, NIGHT = "zombie-town", "animals-night"
SAMPLES = Path(__file__).with_name("as-written")
#: Each sample's title, its text in a terminal, and a pattern for its HTML less attributes.
SHOWN = {
    "all-ones": ("Steps", "1. Draw\n2. Move\n3. Rest", "<ol><li>Draw</li><li>Move</li><li>Rest</li></ol>"),
    "cards": ("Example", None, "Look at the table below.*<table>.*Survival Kit.*Bombardment"),
    "comment": ("Comment", "Who wins?", r"Who wins\?(?!.*answer: Ann)"),
    "front-matter": ("第一課", "內容。", "^(?!.*tags).*內容。"),
    "hard-break": ("Breaks", "first\nsecond\n\nthird\nfourth", "first\nsecond.*third\nfourth"),
    "hash": (
        "縮排",
        "\u3000\u3000第一段。小安\u3000小凱\n\n#1 號玩家先。\n\n＃號代表座位。",
        "\u3000\u3000第一段。小安\u3000小凱#1 號玩家先。＃號代表座位。",
    ),
    "image": ("圖", "如下圖：\n\n▀▀▀▀\n[Image: board.png]\n\n完。", "如下圖：<img>完。"),
    "nested": (
        "Nested",
        "1. Draw\n\n   • a zombie\n   • an item\n\n2. Move\n\n   Still step two.\n\n3. Rest",
        "<ol><li>Draw<ul><li>a zombie</li><li>an item</li></ul></li><li>MoveStill step two.</li><li>Rest</li></ol>",
    ),
    "plain-fence": ("Code", "2*3*4\nnext line", r"<pre><code>2\*3\*4\nnext line</code></pre>"),
    "reference-link": ("Ref", "See the bite.", r"See (<a>)?the bite(</a>)?\."),
    "soft-break": ("換行", "每個人先抽一張牌，再決定。", "每個人先抽一張牌，再決定。"),
    "table": (
        "表格",
        "武器  傷害\n──────────\n斧頭  1\n電鋸  3",
        "<tr><th>武器</th><th>傷害</th></tr><tr><td>斧頭</td><td>1</td></tr><tr><td>電鋸</td><td>3</td></tr>",
    ),
    "title-markup": ("The Cop & you", "Text.", "The Cop & you"),
    "web-link": (
        "Video",
        "Watch this video (https://example.org/v) first.",
        r"Watch (<a>this video</a>|this video \(https://example.org/v\)) first",
    ),
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "pack.toml").write_text(f'game = "{TOWN}"')
    Image.new("RGB", (4, 2), "red").save(folder / "board.png")
    return folder


def only_lesson(folder, text):
    (folder / "a.md").write_text(text, "utf-8")
    return Pack(folder).course.find("lesson", "a")


def in_terminal(lesson, language="en", width=60):
    text = lesson_text(lesson, Voice([language]), width).plain
    return "\n".join(re.sub("^│ | *│$| +$", "", line) for line in text.split("\n") if line[:1] not in ("╭", "╰"))


def in_browser(folder):
    visitor = Visitor(pack_folder=folder)
    visitor.act(visitor.session.nav.open, routes.to(visitor.session.library.pack.course.opening))
    return str(Drawing(visitor.session, visitor.session.page(), None).html)


def outline(html):
    bare = re.sub(r"</?(?:span|p)\b[^>]*>", "", re.sub(r"<(\w+) [^>]*>", r"<\1>", re.sub(r">[ \n]+<", "><", html)))
    return unescape(bare)


def findings(folder):
    return "\n".join(EN(problem) for _, problem in pack_problems(Pack(folder)))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.md")), ids=lambda path: path.stem)
def test_a_lesson_is_shown_as_it_was_written(folder, path, monkeypatch):
    monkeypatch.setattr("tutor.classroom.printing.handout.from_drills", lambda *_: [])
    shutil.copy(path, folder)
    title, text, pattern = SHOWN[path.stem]
    material = Pack(folder).course.opening
    assert (EN(material.title), findings(folder)) == (title, "")
    assert in_terminal(material.lesson) == text if text else "Survival Kit" in in_terminal(material.lesson)
    printed = handout(load_game(TOWN), ["en"], Pack(folder)).split("</section>")[3]
    for html in (in_browser(folder), printed):
        assert re.search(pattern, outline(html), re.S)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("A <!-- x --> b `<!-- y -->`", "A  b <!-- y -->"),
        ("A\n<!--\n- x\n\ny\n-->\nB", "A\n\nB"),
        ("```python\n#註解 <!--\n\n  x = 1\n```\nB", "#註解 <!--\n\n  x = 1\n\nB"),
        ("9. a\n1. b", " 9. a\n10. b"),
        ("> - a\n>\n> b", "▎ • a\n▎\n▎ b"),
        ("|a|bbb|\n|-|-:|\n|x<br>y|1|", "a   bbb\n───────\nx     1\ny"),
        ("---\n\nJust a line.\n\n---", f"{'─' * 60}\n\nJust a line.\n\n{'─' * 60}"),
    ],
)
def test_other_ways_of_writing(typed, shown):
    assert in_terminal(read_lesson(typed, TOWN)) == shown


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("a\nb", "a b"), ("抽\n**牌**", "抽牌"), ("抽\n2 張", "抽 2 張"), ("好。\nAnn", "好。Ann"), ("한\n글", "한 글")],
)
def test_a_lines_end_is_a_space_only_between_spaced_words(typed, shown):
    assert plain(typed) == shown


@pytest.mark.parametrize("width", [20, 40, 76])
def test_a_wide_table_loses_no_cell(width):
    cells = [chr(0x4E00 + at) * 5 for at in range(18)]
    typed = "\n".join("|".join(row) for row in (cells[:9], "-" * 9, cells[9:]))
    drawn = lesson_text(read_lesson(typed, TOWN), Voice(["en"]), width)
    assert [drawn.plain.count(cell[0]) for cell in cells] == [5] * 18
    assert max(line.cell_length for line in drawn.split()) <= width


def test_links_lead_where_they_say(folder):
    only_lesson(folder, "[a][b] [c](https://example.org/v) [d](javascript:x)\n\n[B]: rule:bite")
    assert Pack(folder).course.opening.lesson.links == ["rule:bite"]
    assert set(re.findall('<a href="([^"]*)"', in_browser(folder))) == {"#", "https://example.org/v"}


def test_an_image_is_inside_the_page_however_windows_spelled_it(folder):
    (folder / "圖 片").mkdir()
    shutil.move(folder / "board.png", folder / "圖 片")
    only_lesson(folder, r"![The board](<圖 片\Board.PNG>)")
    assert findings(folder) == ""
    assert re.search('<img src="data:image/png;base64,iVBOR[^"]+" alt="The board">', in_browser(folder))


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("../out.png", "outside the pack"),
        ("link.png", "outside the pack"),
        ("https://example.org/a.png", "outside the pack"),
        ("gone.png", "not in the pack"),
        ("svg.png", "not a PNG"),
        ("big.png", "over 1 MB"),
    ],
)
def test_other_images_are_named_and_not_shown(folder, name, told):
    if name == "link.png":
        make_link(folder / name, shutil.copy(folder / "board.png", folder.parent / "out.png"))
    (folder / "svg.png").write_text("<svg><script/></svg>")
    (folder / "big.png").write_bytes((folder / "board.png").read_bytes() + bytes(1 << 20))
    lesson = only_lesson(folder, f"![map]({name})").lesson
    assert told in findings(folder)
    assert (in_terminal(lesson), "<img" in in_browser(folder)) == ("[Image: map]", False)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("<font color=red>a</font>", "marks and all: <font color=red>"),
        ("~~a~~", "marks and all: ~~a~~"),
        ("![](my map.png)", "marks and all"),
        ("[a][nowhere]", "marks and all"),
        ("|a|b|\n|1|2|", "marks and all"),
        ("a\n\n<!-- b", "line 3: This comment is never closed"),
        ("[注意]: 不要偷看", "line 1: This line is not shown"),
        ("|a|\n|-|\n|1|2|", "line 3: This row has more cells"),
        (">" * 25 + " a", "nested too deeply"),
        ("![](board.png) " * 13, "12 images at most"),
    ],
)
def test_check_names_what_cannot_be_shown(folder, typed, told):
    assert only_lesson(folder, typed)
    assert told in findings(folder)


def test_translations_made_for_a_release_still_match(folder):
    released = {
        "The **Cop**": "**警察**",
        "one two three": "一二三",
        "Who? <!-- Ann -->": "誰？",
        "See [it][b].": "看[這裡][b]。",
        "| Axe | 1 | |---|---| | Saw | 3 |": "| 斧頭 | 1 | |---|---| | 電鋸 | 3 |",
        "a b": "甲乙",
    }
    (messages := folder / "locale/zh_Hant/LC_MESSAGES").mkdir(parents=True)
    entries = "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in released.items())
    (messages / "pack.po").write_text(entries, "utf-8")
    forget_catalogues()
    typed = "# The **Cop**\n\n- one\n  two  \n  three\n\nWho?\n<!-- Ann -->\n\nSee [it][b].\n\n[b]: rule:bite\n\n"
    lesson = only_lesson(folder, typed + "| Axe | 1 |\n|---|---|\n| Saw | 3 |\n\n```\na\nb\n```").lesson
    assert [message.source for message in lesson.messages] == list(released)
    assert (ZH(lesson.title), findings(folder)) == ("警察", "")
    assert in_terminal(lesson, "zh_Hant") == "• 一二三\n\n誰？\n\n看這裡。\n\n斧頭  1\n────────\n電鋸  3\n\n甲乙"


@pytest.mark.parametrize(
    ("typed", "game", "is_guessed"),
    [
        ("---\ngame: animals-night\n---\nZombie Town", NIGHT, False),
        ("\ufeff---\r\nGame：「Animals Night」\r\n---\r\n", NIGHT, False),
        ("[狼](rule:wolf) [x](rule:setup)", NIGHT, False),
        ("```cards\nitems\n```", TOWN, False),
        ("We play Animals Frightening Night.", NIGHT, False),
        ("[x](scenario:b)", TOWN, False),
        ("[x](rule:setup)", TOWN, True),
        ("Hello", TOWN, True),
    ],
)
def test_a_lessons_game_is_never_guessed_in_silence(folder, typed, game, is_guessed):
    (folder / "pack.toml").unlink()
    (folder / "b.toml").write_text(town(you="A") + '[[step]]\nsay = "Hi"\n')
    assert (only_lesson(folder, typed).game, "is a guess" in findings(folder)) == (game, is_guessed)


def test_front_matter_comes_before_the_pack_and_must_name_a_game(folder):
    assert only_lesson(folder, "---\ngame: animals-night\n---\n").game == NIGHT
    assert only_lesson(folder, "---\ngame: zombie-twon\n---\n") is None
    assert re.search('line 2.*Did you mean "zombie-town"', run("check", "--pack", folder)[1])


def test_text_from_an_editor_has_the_limit_of_a_file():
    with pytest.raises(InvalidFile):
        read_lesson("字\n\n" * 7000, TOWN)
