"""The manual's commands run, its files are valid, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.support import ROOT, read, run

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
each_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
#: These open the app, or are run by other tests.
NOT_HERE = ("play", "check", "locale", "web", "host", "site", "invite")


@pytest.mark.parametrize(
    "page",
    # The learner's guide simulates 200 games.
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.sweep] * (page.name == "learning.md"))
        for page in sorted(PAGES)
    ],
)
def test_commands_run_and_files_are_valid(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = page.read_text("utf-8")
    for line in re.findall(r"^tabletop-tutor (.*)", text, re.M):
        assert line.startswith(NOT_HERE) or run(*shlex.split(line))[0] == 0, line
    for table in re.findall(r"```toml\n(game = .*?)```", text, re.S):
        assert read(table).position.names


@each_page
def test_links_resolve(page):
    targets = re.findall(r"\]\((?!http|rule:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@each_page
def test_no_merge_is_left_half_done(page):
    assert not re.search(r"^(<{7}|>{7}) ", page.read_text("utf-8"), re.M)


def test_both_readmes_set_up_in_the_same_way():
    english, chinese = (
        re.findall(r"^py.* -m venv .*", page.read_text("utf-8"), re.M) for page in ROOT.glob("README*.md")
    )
    assert (english, len(english)) == (chinese, 4)


@pytest.mark.parametrize("page", ["README.md", "README.zh-Hant.md", "docs/teachers.md", "docs/teachers.zh-Hant.md"])
def test_users_are_told_nothing_that_fails_on_a_taiwanese_windows(page):
    assert not re.search(r"pip install [^;&\n]*-e |Activate\.ps1", (ROOT / page).read_text("utf-8"))
