"""Zhuyin in the browser's pages and on paper."""

import re

import pytest

from tests.web.reader import Reader, parse
from tutor.classroom.printing.zhuyin import with_zhuyin
from tutor.cli import main
from tutor.learning.content.course import course
from tutor.presenters import routes

OURS = re.compile("</?z-[^>]*>|<wbr>")
MARKS = {"t2": "ˊ", "t3": "ˇ", "t4": "ˋ", "t5": "˙"}


def read(html):
    found = re.findall(r'class="z\d ?(t\d)?" data-z="(.*?)"></z-y>[「（]?(.)', html)
    return " ".join(f"{character}{symbols}{MARKS.get(tone, '')}" for tone, symbols, character in found)


def switch(reader):
    reader.tap(next(n for n in reader.root.walk(into_sheets=True) if n.attributes.get("data-key") == "help-zhuyin"))


def test_a_word_is_read_whole_across_a_link_and_no_text_is_added():
    html = '<span lang="zh-Hant">「<a href="#" title="還">還</a><b>給</b>他」&amp;的</span>'
    assert read(with_zhuyin(html)) == "還ㄏㄨㄢˊ 給ㄍㄟˇ 他ㄊㄚ 的ㄉㄜ˙"
    assert OURS.sub("", with_zhuyin(html)) == html


@pytest.mark.parametrize(
    "html",
    [
        "<textarea>狼</textarea>",
        "<title>狼</title>",
        "<select><option>狼</option></select>",
        "<svg><text>狼</text></svg>",
        '<input value="狼">',
        '<span lang="ja"><b>狼</b></span>',
        '<i lang="zh-Hans">狼</i>',
    ],
)
def test_fields_pictures_and_other_languages_are_left_alone(html):
    both = with_zhuyin(f'{html}<p lang="zh-Hant">羊</p>')
    assert both.startswith(html)
    assert read(both) == "羊ㄧㄤˊ"


def test_switching_at_a_table_reaches_the_parts_that_are_reused():
    mei = Reader("zh_Hant")
    mei.do(mei.session.nav.open, routes.to(course("zombie-town").opening))
    plain = mei.html
    switch(mei)
    assert "左ㄗㄨㄛˇ 輪ㄌㄨㄣˊ" in read(mei.html)
    assert not re.search(">[^<]*[一-鿿]", re.sub("<z-c>.*?</z-c>", "", mei.html))
    switch(mei)
    assert mei.html == plain


def test_a_teachers_lesson_has_her_corrections(tmp_path):
    (tmp_path / "pack.toml").write_text('game = "zombie-town"\n[readings]\n"小樂" = "ㄒㄧㄠˇ ㄩㄝˋ"\n', "utf-8")
    (tmp_path / "club.md").write_text("# 社團\n\n小**樂**很快樂。\n", "utf-8")
    mei = Reader("zh_Hant", pack_folder=tmp_path)
    switch(mei)
    mei.do(mei.session.nav.open, routes.to(mei.session.library.pack.course.materials[0]))
    assert "樂ㄩㄝˋ 很ㄏㄣˇ 快ㄎㄨㄞˋ 樂ㄌㄜˋ" in read(mei.html)
    parse(mei.html)


@pytest.mark.sweep
def test_a_handout_has_it_beside_every_character(tmp_path):
    file = tmp_path / "handout.html"
    assert main(["handout", "animals-night", "-o", str(file), "--zhuyin", "--lang", "zh"]) == 0
    head, body = file.read_text("utf-8").split("</head>")
    assert "attr(data-z)" in head
    assert "狼ㄌㄤˊ" in read(body)
    assert not re.search(">[^<]*[一-鿿]", re.sub("<z-c>.*?</z-c>", "", body))


def test_a_handout_with_no_chinese_says_what_to_add(tmp_path, capsys):
    assert main(["handout", "animals-night", "-o", str(tmp_path / "a.html"), "--zhuyin", "--lang", "en"]) == 2
    assert "--lang zh_Hant" in capsys.readouterr().err
    assert not (tmp_path / "a.html").exists()
