import json
import os
import subprocess
import sys

import pytest

from tests.support import CASES, run
from tutor.files.saving import save_whole
from tutor.folders import store_path
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store

BITES, RESISTANCE = (CASES / "zombie-town" / f"{name}.toml" for name in ("bites", "resistance"))


def test_explain_gives_each_event_its_reason_and_then_the_table():
    status, out, _ = run("explain", BITES)
    assert status == 0
    assert "* A is bitten and loses 2 life (4 → 2).\n    A still faces a Normal Zombie and a Cop" in out
    assert "Zombies: Normal Zombie and Cop" in out


def test_every_file_is_played_and_the_worst_status_wins(tmp_path):
    assert run("explain", RESISTANCE, BITES)[0] == 1
    status, out, _ = run("explain", tmp_path / "missing.toml", "--json", RESISTANCE, tmp_path)
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, ["error" in line for line in lines]) == (2, [True, False, True])
    assert list(lines[1]) == ["file", "game", "events", "table", "waiting", "winners", "refused"]


def test_a_seat_sees_nulls_for_what_it_does_not_know():
    table = json.loads(run("explain", RESISTANCE, "--json", "--seat", "b")[1])["table"]
    assert (table["seat"][0]["hand"], set(table["deck"])) == ([None], {None})
    assert "Hand: 1 card face down" in run("explain", RESISTANCE, "--seat", "B")[1]


def test_an_unknown_seat_is_an_error():
    status, _, err = run("explain", BITES, "--seat", "Zed")
    assert (status, "Try A, B, or C" in err) == (2, True)


@pytest.mark.parametrize("code", ["zh", "zh_TW", "zh-tw", "zh_Hant", "ZH-HK"])
def test_language_codes(code):
    assert "A 被咬，扣 2 點（4 → 2）。" in run("explain", BITES, "--lang", code)[1]
    assert run("--lang", code, "explain", BITES) == run("explain", BITES, "--lang", code)


def test_the_saved_language_comes_before_the_systems(monkeypatch):
    monkeypatch.setenv("LANG", "zh_TW.UTF-8")
    assert "殭屍攻擊" in run("rule", "bite")[1]
    Progress(Store(store_path())).remember("languages", "en")
    assert "Bites" in run("rule", "bite")[1]


@pytest.mark.parametrize(
    "argv", [["--lang", "xx", "rule"], ["explain"], ["frobnicate"], ["rule", "--game", "chess"], ["rule", "--game"]]
)
def test_a_bad_command_line_is_explained_in_the_users_language(argv, monkeypatch):
    monkeypatch.setenv("LANG", "zh_TW.UTF-8")
    status, _, err = run(*argv)
    assert (status, err.strip()[-1] in "。？") == (2, True)


@pytest.mark.parametrize("query", ["zombie-town.chainsaw", "chainsaw", "電鋸", "ＣＨＡＩＮＳＡＷ"], ids=range(4))
def test_rule_finds_an_id_or_a_name(query):
    best = json.loads(run("rule", query, "--json")[1])[0]
    assert (best["id"], best["game"], best["status"], best["see"]) == (
        "zombie-town.chainsaw",
        "zombie-town",
        "printed",
        [],
    )
    assert "up to 3" in best["text"]


def test_rule_lists_everything_and_marks_open_switches_as_rulings():
    rules = json.loads(run("rule", "--json", "--game", "zombie-town")[1])
    assert (len(rules), sum(rule["status"] == "ruling" for rule in rules)) == (70, 4)


@pytest.mark.parametrize("encoding", ["ascii", "cp950"])
def test_python_dash_m_survives_a_narrow_console(encoding):
    command = [sys.executable, "-m", "tutor", "explain", "--lang", "zh", BITES]
    env = os.environ | {"PYTHONIOENCODING": encoding}
    assert subprocess.run(command, env=env, capture_output=True).stderr == b""
    as_json = subprocess.run([*command, "--json"], env=env, capture_output=True, check=True)
    assert "被咬" in str(json.loads(as_json.stdout))


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (lambda folder: (folder / "gone").read_bytes(), "gone: There is no such file."),
        (lambda folder: folder.read_bytes(), "cannot be opened."),
        (lambda folder: save_whole(folder / "gone" / "file", b""), "file cannot be written."),
    ],
    ids=range(3),
)
def test_a_failure_to_read_is_not_called_a_failure_to_write(tmp_path, monkeypatch, action, told):
    monkeypatch.setattr("tutor.cli.commands.rule.run", lambda options: action(tmp_path))
    status, _, said = run("rule", "bite")
    assert (status, told in said) == (2, True)
