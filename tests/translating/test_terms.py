"""The shipped Chinese keeps one word for each thing. What a learner may type is free to use any."""

import re

import pytest

from tutor.folders import LOCALE
from tutor.i18n.catalogue import as_forms
from tutor.learning.search.lookup import look_up
from tutor.translating.checks import NOT_PROSE
from tutor.translating.po_catalog import read_catalog

#: A pattern for what is retired, and the word to use.
EVERYWHERE = {
    "爆炸物": "爆炸牌",
    "生命(?!值)|血量": "生命值",
    "[補回]血": "恢復生命值",
    "扣血": "扣生命值",
    "身份": "身分",
    "現身": "表明身分",
    "牌庫": "牌堆",
    "棄牌堆": "棄牌區",
    "淘汰|變成殭屍": "出局",
    "公區": "中央卡",
    "抗性": "不怕",
    "支試管": "根試管",
    "僵屍": "殭屍",
    "原本的規則|明文規則": "寫明的規則",
    "(?<!出版社的)說明書": "規則介紹",
    "教師": "老師",
    # 同分 is a tie.
    "[跟和](大公雞|大餓狼|你)同分": "得幾分就得幾分",
}
#: By how a catalogue's name begins. Elsewhere these words may mean something else.
IN_A_GAME = {
    "zombie-town": {"查看": "察看", "能力": "技能"},
    "animals-night": {"查看": "察看", "能力": "技能", "角色卡": "動物卡", "呼叫": "召喚", "代替": "頂替"},
}


def retired_in(text, terms):
    return [f"{found[0]} → {word}: {text}" for pattern, word in terms.items() if (found := re.search(pattern, text))]


def test_no_message_uses_a_retired_term():
    paths, faults = sorted(LOCALE.glob("zh_Hant/LC_MESSAGES/*.po")), []
    for path in paths:
        terms = EVERYWHERE | next((own for game, own in IN_A_GAME.items() if path.stem.startswith(game)), {})
        prose = (entry for entry in read_catalog(path)[0] if not (entry.context or "").startswith(NOT_PROSE))
        faults += [fault for entry in prose for form in as_forms(entry.string) for fault in retired_in(form, terms)]
    assert (bool(paths), faults) == (True, [])


def test_no_page_of_the_manual_uses_a_retired_term():
    paths = [*LOCALE.parent.glob("*.zh-Hant.md"), *LOCALE.parent.glob("docs/*.zh-Hant.md")]
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    assert (bool(lines), [fault for line in lines for fault in retired_in(line, EVERYWHERE)]) == (True, [])


@pytest.mark.parametrize(
    ("game", "query", "retired", "current", "rule"),
    [
        ("animals-night", "誰可以{}別人的身分", "查看", "察看", "owl"),
        ("animals-night", "{}可以用兩次嗎", "能力", "技能", "power"),
        ("zombie-town", "用了{}還是被咬", "爆炸物", "爆炸牌", "explosion-timing"),
        ("zombie-town", "{}失敗會怎樣", "爆炸物", "爆炸牌", "explosion-test"),
        ("zombie-town", "怎麼{}", "補血", "恢復生命值", "healing"),
        ("zombie-town", "科學家有多少{}", "生命", "生命值", "scientist"),
    ],
)
def test_the_lookup_understands_both_words(game, query, retired, current, rule):
    for word in (retired, current):
        assert rule in [each.id for each in look_up(query.format(word), [game]).rules[:2]], word
