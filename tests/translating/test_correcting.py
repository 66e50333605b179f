"""Finding a sentence, correcting it, renaming a card, and removing a language."""

import sys

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tests.translating.catalogues import shipped_sources
from tests.translating.test_editor import TITLE, Translator, few_sources  # noqa: F401
from tutor.folders import usual_translations
from tutor.i18n import shipped_languages, translator
from tutor.i18n.catalogue import catalogue_paths
from tutor.presenters import routes
from tutor.presenters.translator import desk, finding
from tutor.presenters.translator.languages import own_language_items
from tutor.presenters.translator.renaming import Renaming
from tutor.translating import simplified
from tutor.translating.removing import remove
from tutor.translating.sharing import exported, import_zip

pytestmark = pytest.mark.sweep
HANS, HANT = translator("zh_Hans"), translator("zh_Hant")
TURNS = "Anyone starts. [Turns go clockwise](rule:turn-order), with six phases each."


@pytest.fixture
def all_sources(monkeypatch):
    for module in ("desk", "finding", "showing"):
        monkeypatch.setattr(f"tutor.presenters.translator.{module}.sources", shipped_sources)


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        ("順時針輪流，每個回合有", TURNS),
        ("starts turns go clockwise with six", TURNS),
        ("[Turns go clockwise](rule:turn-order), with", TURNS),
        ("從大公雞小林開始，順時針輪流躲", "Hiding goes clockwise from {who}, the Rooster, and {other} is next."),
        ("rule:turn-order", None),
    ],
)
def test_a_sentence_is_found_as_a_learner_reads_it(all_sources, typed, source):
    assert [each.source for each in finding.messages_with(typed, "zh_Hant")[:1]] == [source] * bool(source)


def test_a_found_paragraph_is_shown_in_its_lesson_and_listed_without_marks(all_sources):
    ann = Visitor("zh_Hant")
    ann.act(ann.session.nav.open, routes.Found("zh_Hant", "順時針輪流，每個回合有"))
    assert ann.body.specimen.page.body.blocks[0].links.count("rule:turn-order") == 1
    ann.use("log")
    assert ann.labels == ["誰先開始都可以，之後順時針輪流，每個回合有六個階段。"]


def test_a_traditional_correction_reaches_the_simplified_until_it_is_emptied(monkeypatch):
    ann = Translator("zh_Hant")
    ann.type("動物驚魂夜")
    monkeypatch.setattr(desk, "IDLE", 0)
    ann.session.poll()
    assert HANS(TITLE) == "动物惊魂夜"
    ann.type(" ")
    assert EN(ann.body.status).endswith("the app's own text: 動物夜怕怕")
    assert (HANT(TITLE), HANS(TITLE)) == ("動物夜怕怕", "动物夜怕怕")


def test_a_simplified_correction_stands_until_it_is_emptied():
    ann = Translator("zh_Hans")
    ann.type("农场之夜")
    kai = Translator("zh_Hant")
    kai.type("動物驚魂夜")
    kai.use("back")
    assert HANS(TITLE) == "农场之夜"
    ann.type("")
    assert (HANS(TITLE), EN(ann.body.status)[-5:]) == ("动物惊魂夜",) * 2
    ann.type("夜")
    assert (HANS(TITLE), ann.problems) == ("夜", "")


def test_corrections_from_poedit_and_from_a_zip_reach_the_simplified(home):
    Translator("zh_Hant").type("動物驚魂夜")
    path = catalogue_paths("zh_Hant", TITLE.domain)[0]
    path.write_text(path.read_text("utf-8").replace("動物驚魂夜", "農場驚魂夜"), "utf-8")
    Visitor().session.nav.open(routes.Pieces("zh_Hant"))
    assert HANS(TITLE) == "农场惊魂夜"
    names = {TITLE.domain: shipped_sources()[TITLE.domain]}
    content, _ = exported(names, "zh_Hant", "mine.zip")
    usual_translations().rename(home / "away")
    import_zip(names, content, "mine.zip")
    assert HANS(TITLE) == "农场惊魂夜"


@pytest.mark.parametrize("ending", [lambda ann: ann.use("back"), lambda ann: ann.session.close()])
def test_a_correction_is_converted_at_once_when_the_translator_leaves(ending):
    ann = Translator("zh_Hant")
    ann.type("動物驚魂夜")
    ending(ann)
    assert HANS(TITLE) == "动物惊魂夜"


def test_without_opencc_a_correction_is_saved_and_said_not_to_be_converted(monkeypatch):
    simplified._tools.cache_clear()
    monkeypatch.setitem(sys.modules, "opencc", None)
    ann = Translator("zh_Hant")
    ann.type("動物驚魂夜")
    monkeypatch.setattr(desk, "IDLE", 0)
    assert ann.session.poll()
    assert (HANT(TITLE), "have not reached the Simplified" in ann.problems) == ("動物驚魂夜", True)


def test_renaming_a_card_leads_through_the_sentences_with_its_old_name():
    ann = Translator("zh_Hant")
    ann.go_to("Goose (name)")
    ann.type("大呆頭鵝")
    count = int(ann.problems.removeprefix('Sentences that still have the old name, "呆頭鵝": ').rstrip("."))
    ann.choose("Go through those with 呆頭鵝")
    assert Visitor().body.sources == ann.body.sources
    for done in range(count):
        assert ann.session.page().meter == (done, count)
        ann.choose("Change it to 大呆頭鵝")
        assert "大呆頭鵝" in ann.body.blanks[0].text
        ann.act(ann.body.onward.action)
    ann.use("back")
    assert (count > 1, ann.problems, ann.body.blanks[0].text) == (True, "", "大呆頭鵝")


def test_a_translators_own_earlier_name_is_found_too():
    ann = Translator("de")
    for source, text in (("Goose (name)", "Gans"), ("The Goose adds 1.", "Die Gans zählt 1.")):
        ann.go_to(source)
        ann.type(text)
        assert ann.problems == ""
    ann.go_to("Goose (name)")
    ann.type("Ente")
    ann.choose("Go through those with Gans")
    ann.choose("Change it to Ente")
    assert ann.body.blanks[0].text == "Die Ente zählt 1."


def test_a_renaming_leaves_links_placeholders_and_longer_words_alone():
    renaming = Renaming("en", "animals-night", "Goose", "Ant")
    assert renaming.applied("[Ants](rule:ant) want {ant}") == "[Gooses](rule:ant) want {ant}"
    assert Renaming("zh_Hant", "animals-night", "Pig", "公雞").applied("大公雞和公雞") == "大公雞和肥豬"


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def at_the_languages():
    ann = Visitor()
    ann.session.change(ann.session.nav.go_home)
    ann.press("Language", "Translate the app")
    return ann


def test_an_unknown_code_is_not_started_until_it_is_named():
    ann = at_the_languages()
    ann.press("Start a new")
    ann.fill(code="abc")
    for name in ("", "{x}"):
        ann.fill(name=name)
        assert ("abc" in shipped_languages(), bool(ann.body.problem)) == (False, True)
    ann.fill(name="Ayta")
    ann.press("Change this language's name")
    ann.fill(name="Ambala")
    ann.use("back")
    assert ann.labels[0] == "Ambala (abc)"


def test_a_removed_language_is_no_longer_spoken_and_comes_back_whole():
    Translator().type("怖い夜")
    before, ann = files_in(usual_translations() / "ja"), at_the_languages()
    ann.use("back")
    ann.press("Language")
    assert "ja" in ann.labels
    ann.press("ja", "Language", "Translate the app", "ja", "Remove this")
    assert (ann.labels[0], EN(ann.body.advice).endswith("Messages translated: 1.")) == ("Cancel", True)
    ann.press("Remove this")
    assert ("ja" in [*ann.labels, *shipped_languages()], ann.session.voice.next.languages) == (False, ("zh_Hant",))
    ann.press("Bring back", "ja")
    assert (files_in(usual_translations() / "ja"), translator("ja")(TITLE)) == (before, "怖い夜")
    ann.press("Remove this", "Remove this", "Start a new")
    ann.fill(code="Japanese")
    assert files_in(usual_translations() / "ja") == before


def test_nothing_is_written_over_when_a_language_is_removed_or_brought_back_twice():
    for text in ("一", "二"):
        Translator().type(text)
        ann, other_window = at_the_languages(), at_the_languages()
        for each in (ann, other_window):
            each.press("ja", "Remove this")
        for each in (ann, other_window):
            each.press("Remove this")
    ann.press("Bring back", "ja")
    ann.use("back")
    ann.press("Bring back", "ja")
    assert ("is in the list again" in EN(ann.body.blocks[0].words), translator("ja")(TITLE)) == (True, "二")
    ann.use("back")
    ann.press("ja", "Remove this", "Remove this", "Bring back")
    ann.act(ann.body.groups[0].items[1].action)
    assert translator("ja")(TITLE) == "一"


def test_a_shipped_language_cannot_be_removed():
    Translator("zh_Hant").type("動物驚魂夜")
    remove("zh_Hant")
    assert (own_language_items(Visitor().session, "zh_Hant"), HANT(TITLE)) == ([], "動物驚魂夜")
