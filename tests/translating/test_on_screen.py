import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import tutor.presenters
from tests.presenters.screens import beyond_the_tour, over_a_pupil
from tests.terminal.driving import in_event_loop, learner
from tests.translating.catalogues import shipped_sources, sources, write
from tutor.engine.moves import SEATS
from tutor.engine.records import record
from tutor.games import game_ids
from tutor.i18n import Message
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues
from tutor.learning.content.course import course
from tutor.learning.content.rule_entry import Section
from tutor.presenters.editing import FilePresenter
from tutor.presenters.rules.rule import ReasonPresenter, WhyPresenter
from tutor.presenters.session import Presenter
from tutor.presenters.teacher.materials.listing import MaterialPresenter
from tutor.presenters.tour import stops
from tutor.presenters.translator.goals import GoalsPresenter
from tutor.presenters.translator.pieces import outline
from tutor.presenters.translator.preview import open_preview
from tutor.translating import catalogues

PSEUDO = "de"
#: The names of keys, F2's label, which names English in English, and the start of a class's address.
UNTRANSLATED = {"Esc", "Enter", "PgDn", "Tab", "English", "http"}
#: How many screens deep Enter is followed from a stop.
STEPS = {"scenario": 8, "game": 8, "projector": 6, "drill": 2, "review": 2, "editor": 3}
LETTERS = "abcdefghijklmnopqrstuvwxyz"
ACCENTED = str.maketrans(LETTERS + LETTERS.upper(), "áƀçđéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž" * 2)


def pseudo(text):
    """Every word accented and two fifths longer, with placeholders and link targets left alone."""

    def longer(word):
        return word[0].translate(ACCENTED) + "ö" * round(0.4 * (len(word[0]) + 1))

    parts = re.split(r"(\{\w+\}|\]\([^)]*\))", text.replace("…", ""))
    return "".join(part if at % 2 else re.sub("[A-Za-z]+", longer, part) for at, part in enumerate(parts))


@pytest.fixture
def pseudo_locale(locale_dir):
    for domain, catalog in catalogues.merged(shipped_sources(), PSEUDO).items():
        for entry in (entry for entry in catalog if entry.id):
            forms = tuple(map(pseudo, as_forms(entry.id)))
            entry.string = forms if entry.pluralizable else forms[0]
        catalogues.save(catalog, catalogue_paths(PSEUDO, domain)[0])
    forget_catalogues()


def teachers_own_words(presenter):
    """An editor shows its file, and the file's name, as they are."""
    if isinstance(presenter, FilePresenter):
        return set(re.findall("[A-Za-z]{2,}", presenter.file.text))
    return set(re.findall("[A-Za-z]{2,}", presenter._path.name)) if isinstance(presenter, MaterialPresenter) else set()


def screen_names():
    for module in pkgutil.walk_packages(tutor.presenters.__path__, "tutor.presenters."):
        classes = [each for each in vars(importlib.import_module(module.name)).values() if isinstance(each, type)]
        yield from (each.__name__ for each in classes if issubclass(each, Presenter) and not each.__subclasses__())


@pytest.mark.sweep
@in_event_loop
async def test_every_screen_is_all_translated_and_uncut_at_two_fifths_longer(pseudo_locale):
    faults, seen = [], set()
    goals = ("goals", lambda session: GoalsPresenter(session, PSEUDO, outline(game_ids()[0])[-1]))
    opening = course(game_ids()[0]).opening.scenario
    turn = record("turn-order", "turn-begins", who=SEATS[0], other=SEATS[1])
    reason = Section(opening.steps[0].say, [opening.steps[0].why])
    extras = [
        *beyond_the_tour(),
        *over_a_pupil(),
        goals,
        ("why", lambda session: WhyPresenter(session, turn, opening.narrator)),
        ("reason", lambda session: ReasonPresenter(session, game_ids()[0], "winning", reason)),
    ]
    async with learner(PSEUDO, pack_folder=Path("0")) as ann:
        ann.progress.remember("pace", "manual")
        for name, make in (*(stop for game in game_ids() for stop in stops(game)), *extras):
            await ann.open(make)
            for step in range(STEPS.get(name, 1)):
                await ann.press(*["enter"] * bool(step))
                seen.add(type(ann.top).__name__)
                english = set(re.findall("[A-Za-z]{2,}", ann.sees)) - UNTRANSLATED - teachers_own_words(ann.top)
                faults += [(name, english)] * bool(english) + [(name, line) for line in ann.lines if "…" in line]
            await ann.do(ann.session.nav.go_home)
    assert not faults, "\n".join(map(str, faults))
    # These show English, or languages' codes and a folder, on purpose.
    assert set(screen_names()) - seen == {"PreviewPresenter", "TranslatingPresenter", "LanguagesPresenter"}


@in_event_loop
async def test_the_preview_shows_a_real_explanation_filters_and_reloads(locale_dir):
    domain = "zombie-town-explanations"
    stays, wins = Message("Zombies stay after biting.", domain), Message("{who} wins!", domain)
    path = write(domain, f'msgid "{stays.source}"\nmsgstr "Остаются."\n\nmsgid "{wins.source}"\nmsgstr "Победа!"\n')
    async with learner() as ann:
        await ann.do(open_preview, ann.session, sources(stays, wins), "ru")
        assert ("is bitten" in ann.sees, "Остаются." in ann.sees) == (True, True)
        for text in ("Only…", "Faulty"):
            await ann.click(text)
        assert ("The placeholder {who} is missing" in ann.sees, "Победа!" in ann.sees) == (True, True)
        path.write_text(f'msgid "{wins.source}"\nmsgstr "{{who}}: победа!"\n', "utf-8")
        await ann.pilot.pause(1.2)
        assert ": победа!" in ann.sees


@in_event_loop
async def test_the_preview_opens_a_messages_own_screen_in_its_language():
    key = (None, "Start the game")
    async with learner() as ann:
        await ann.do(open_preview, ann.session, {"app": {key: shipped_sources()["app"][key]}}, "zh_Hant")
        await ann.click("On its screen")
        assert ("開始遊戲" in ann.sees, "玩家人數" in ann.sees) == (True, True)
        await ann.press("escape")
        assert "Source" in ann.sees


@in_event_loop
async def test_the_home_screen_leads_back_to_the_preview():
    key = (None, "Quit")
    async with learner() as ann:
        await ann.do(open_preview, ann.session, {"app": {key: shipped_sources()["app"][key]}}, "zh_Hant")
        await ann.click("On its screen")
        await ann.click("返回")
        assert "Source" in ann.sees
