"""New Chinese is named until somebody has looked at how it is read."""

import shutil

import pytest

from tutor.cli import main
from tutor.cli.commands import locale_readings
from tutor.readings import settling
from tutor.translating import gaps


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    """Writes the only shipped Chinese. What is settled is a copy."""
    copy = shutil.copy(settling.SETTLED, tmp_path / "settled.txt")
    for module in (settling, locale_readings):
        monkeypatch.setattr(module, "SETTLED", copy)
    monkeypatch.setattr(gaps, "LOCALE", tmp_path)
    path = tmp_path / "zh_Hant/LC_MESSAGES/app.po"
    path.parent.mkdir(parents=True)
    return lambda text: path.write_text(f'msgid "Text"\nmsgstr "{text}"\n', "utf-8")


def test_a_new_neighbour_is_named_until_it_is_settled(catalogue, capsys):
    catalogue("鯨還鯊的鰭")
    assert [path.name for path, _ in gaps.unsettled_readings()] == ["app.po"]
    assert main(["locale", "readings"]) == 1
    assert "還 ㄏㄞˊ 鯨【還】鯊的鰭" in capsys.readouterr().out
    assert [main(["locale", "readings", *flags]) for flags in ([], ["--settle"], [])] == [1, 0, 0]
    catalogue("鯨還鯊的鱗")
    assert list(gaps.unsettled_readings()) == []
    catalogue("鯨還鱗")
    assert len(list(gaps.unsettled_readings())) == 1


def test_a_use_whose_reading_changes_is_named_again(catalogue):
    settling.settle(["我還你好"])
    settling.SETTLED.write_text(settling.SETTLED.read_text("utf-8").replace("ㄏㄨㄢˊ", "ㄏㄞˊ"), "utf-8")
    assert [(use.character, use.reading) for use in settling.unsettled(["我還你好"])] == [("還", "ㄏㄨㄢˊ")]
