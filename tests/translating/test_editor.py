"""Translating in place."""

import pytest

from tests.presenters.visitor import Visitor
from tests.support import EN
from tests.terminal.driving import in_event_loop, learner
from tests.translating.catalogues import shipped_sources
from tests.web.reader import Reader
from tutor.cli import main
from tutor.folders import usual_translations
from tutor.i18n import Message, translator
from tutor.i18n.catalogue import catalogue_paths
from tutor.presenters.translator import desk, finding, languages, renaming, sharing
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.hearing import on_page
from tutor.presenters.translator.pieces import all_pieces
from tutor.translating.starting import code_named, usual_name
from tutor.wording.rulebook import rulebook

PIECES = {piece.id: piece for piece in all_pieces()}
GAME, LESSON = PIECES["animals-night/first-round"], PIECES["animals-night/in-the-box.md"]
TITLE = Message("Animals Frightening Night", "animals-night-names", "game")
GOES = Message("{card} goes to the {place}.", "animals-night-explanations", values={"card": "A", "place": "B"})


@pytest.fixture(autouse=True)
def few_sources(monkeypatch):
    """Writing every catalogue in full takes seconds."""
    few = {}
    for needed in (needed for piece in (GAME, LESSON) for needed in piece.needs):
        few.setdefault(needed.domain, {})[needed.key] = shipped_sources()[needed.domain][needed.key]
    for module in (desk, finding, languages, renaming, sharing):
        monkeypatch.setattr(module, "sources", lambda: few)


class Translator(Visitor):
    def __init__(self, language="ja", piece=GAME):
        super().__init__()
        self.open(TranslatingPresenter, language, piece)

    def type(self, text, form=0):
        return self.act(self.body.blanks[form].send, text)

    def go_to(self, source):
        self.use("log")
        self.press(source)

    def choose(self, label):
        self.act(next(tile.action for tile in self.body.choices if EN(tile.label) == label))

    @property
    def problems(self):
        return " ".join(map(EN, self.body.problems))


def in_poedit(old, new, domain=TITLE.domain):
    path = catalogue_paths("ja", domain)[0]
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.sweep
def test_a_language_is_started_finished_in_part_and_handed_in_from_the_menus(home, capsys):
    ann = Visitor()
    ann.press("Language", "Translate the app", "Start a new language")
    for typed, problem in (("?", "No language is known"), ("English", "is the source")):
        ann.fill(code=typed)
        assert problem in EN(ann.body.problem)
    ann.fill(code=" 日本語")
    ann.press("Chapter: " + EN(next(piece.title for piece in PIECES.values() if LESSON in piece.parts)))
    ann.press(f"Lesson: {EN(LESSON.title)}")
    while EN(ann.body.onward.label) == "Next to do":
        ann.act(ann.body.blanks[0].send, "訳" + ann.body.sources[-1])
        ann.act(ann.body.onward.action)
    assert "Every message" in EN(ann.body.status)
    ann.use("back")
    count = len(LESSON.needs)
    assert EN(ann.body.groups[0].items[0].status) == f"100% ({count} of {count})"
    ann.use("back")
    ann.press("Export")
    ann.fill(name="Aoi")
    (exported,) = home.glob("documents/*.zip")
    (usual_translations() / "ja").rename(home / "away")
    ann.use("back", "back")
    ann.press("Import", "It is somewhere else")
    ann.fill(path=str(exported))
    told = [EN(block.words) for block in ann.body.blocks]
    assert told == ["Language: 日本語", f"Translations taken: {count}. Conflicts: 0.", "Credited to Aoi."]


def test_what_was_translated_from_the_menus_is_there_at_the_next_launch(monkeypatch, capsys):
    Translator().type("怖い夜")
    monkeypatch.setenv("TABLETOP_TUTOR_LOCALE_DIR", "")
    assert main(["locale", "status", "ja", "--piece", GAME.id]) == 0
    assert "(1 of " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Japanese", "ja"),
        ("日文", "ja"),
        ("FRANÇAIS", "fr"),
        ("ga", None),
        ("", None),
        ("臺語", "nan"),
        ("taiwanese", "nan"),
        ("客語", "hak"),
        ("阿美族語", "ami"),
        ("越南語", "vi"),
    ],
)
def test_a_language_can_be_named(typed, code):
    assert code_named(typed) == code


def test_a_new_language_is_given_its_own_name_where_that_is_known():
    names = list(map(usual_name, ("ja", "nan", "pt_BR", "qqq", "sr@latin")))
    assert names[:4] == ["日本語", "台語", "português (Brasil)", ""]


def test_a_message_off_the_way_is_shown_on_its_own_screen_or_else_alone():
    ann = Translator()
    for source, trail in (
        ("Replay", None),
        ("Our ruling", ""),
        (EN(rulebook(GAME.game)["hiding-order"].text), "Who hides when"),
    ):
        ann.go_to(source[:30])
        specimen = ann.body.specimen
        assert specimen.marked in [EN(heard.message) for heard in on_page(specimen.page)]
        assert trail in (None, EN(specimen.page.trail[-1]))


def test_the_next_launch_opens_at_the_next_message_to_do():
    Translator(piece=LESSON).type("怖い夜")
    ann = Visitor()
    ann.session.change(ann.session.nav.go_home)
    ann.press("Language", "Translate the app", "ja", "First game: The last night")
    again = Visitor()
    assert (len(again.session.nav.stack), again.body.sources) == (4, ("The last night on the farm",))


def test_a_shipped_sentence_is_found_by_its_chinese_and_corrected():
    ann = Visitor("zh_Hant")
    ann.press("Language", "Translate the app", "中文", "Find a sentence")
    for typed in ("", "**", "沒有這句話"):
        ann.fill(words=typed)
        assert "No message has" in EN(ann.body.problem)
    ann.fill(words="得4分。目標10分")
    assert ("Saved" in EN(ann.body.status), "reveal" in ann.session.page().tools) == (False, False)
    ann.act(ann.body.blanks[0].send, "滿 15 分就結束。")
    assert ("Saved" in EN(ann.body.status), ann.body.specimen.marked) == (True, "滿 15 分就結束。")
    assert [EN(each).endswith("carry on.") for each in ann.body.problems] == [True]
    assert Visitor("zh_Hant").body.sources == ann.body.sources


def test_with_the_app_in_chinese_the_messages_are_listed_in_chinese():
    ann = Visitor("zh_Hant")
    ann.open(TranslatingPresenter, "nan", GAME)
    assert ann.body.others[0].item.label == "農場的最後一夜"


def test_a_faulty_translation_is_told_and_kept_but_never_shown():
    ann = Translator()
    ann.go_to(GOES.source)
    assert (ann.body.chinese, ann.body.placeholders["{place}"]) == ("{card}放到了{place}。", "forest")
    ann.type("{card}は")
    assert ("{place} is missing" in ann.problems, translator("ja")(GOES)) == (True, "A goes to the B.")
    again = Translator()
    again.go_to(GOES.source)
    assert again.body.blanks[0].text == "{card}は"
    again.type("｛card｝は{place}へ")
    assert (again.problems, again.body.specimen.marked) == ("", "Center card 1はforestへ")


def test_a_placeholder_where_the_source_has_none_is_told_as_that():
    ann = Translator()
    ann.type("{夜}")
    assert "the source has none" in ann.problems


def test_the_glossarys_names_are_shown_for_the_cards_in_a_sentence():
    ann = Translator()
    ann.go_to("The Goose adds 1.")
    assert EN(ann.body.notes[0]) == "In the glossary: Goose = 呆頭鵝"
    ann.go_to("Goose (name)")
    ann.type("ガチョウ")
    ann.go_to("The Goose adds 1.")
    assert EN(ann.body.notes[0]) == "In the glossary: Goose = 呆頭鵝 = ガチョウ"


def test_each_plural_form_has_a_blank():
    ann = Translator("ru")
    ann.go_to("{count} card here")
    assert EN(ann.body.blanks[2].label) == "Plural form 3"
    for form, word in enumerate(("карта", "карты", "карт")):
        assert ("is empty" in ann.problems) == bool(form)
        ann.type(f"{{count}} {word}", form)
    labels = [EN(blank.label).removeprefix("When the number is ") for blank in ann.body.blanks]
    assert (ann.problems, labels) == ("", ["1, 21, 31, …", "2, 3, 4, …", "0, 5, 6, …"])


def test_poedits_newer_words_show_and_a_key_typed_over_the_old_ones_is_dropped():
    Translator().type("古い")
    ann = Translator()
    ann.use("previous")
    in_poedit("古い", "新しい言葉")
    assert (ann.type("古いの"), ann.body.blanks[0].text, translator("ja")(TITLE)) == (False, *["新しい言葉"] * 2)


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "私のです"), ("Use those", "あちらの言葉")])
def test_when_both_have_written_a_message_the_translator_chooses(choice, kept):
    ann = Translator()
    ann.type("私の")
    in_poedit("私の", "あちらの言葉")
    ann.type("私のです")
    assert ("あちらの言葉" in ann.problems, translator("ja")(TITLE)) == (True, "あちらの言葉")
    ann.choose(choice)
    assert (ann.problems, ann.body.blanks[0].text, translator("ja")(TITLE)) == ("", kept, kept)


def test_work_that_poedit_saved_over_is_put_back_beside_poedits_own():
    ann = Translator()
    ann.type("怖い夜")
    ann.use("next")
    in_poedit('msgstr "怖い夜"', 'msgstr ""')
    in_poedit('msgid "Goose"\nmsgstr ""', 'msgid "Goose"\nmsgstr "ガチョウ"')
    assert ann.session.poll()
    ann.choose("Put mine back")
    assert list(map(translator("ja"), [TITLE, Message("Goose", TITLE.domain, "name")])) == ["怖い夜", "ガチョウ"]


def test_words_that_cannot_be_saved_are_held_until_the_file_is_mended():
    ann = Translator()
    ann.type("夜")
    in_poedit('msgid "Goose"', 'msgid "Goose')
    ann.type("怖い夜")
    assert "This entry is broken" in ann.problems
    ann.use("back")
    ann.press("Cancel")
    in_poedit('msgid "Goose\n', 'msgid "Goose"\n')
    ann.choose("Try again")
    assert (ann.problems, translator("ja")(TITLE)) == ("", "怖い夜")


def test_playing_it_is_in_the_new_language_and_is_nobodys_progress():
    ann = Translator(piece=LESSON)
    ann.use("reveal")
    assert ann.top.session.voice.languages == ("ja",)
    ann.press("Try it")
    ann.use("back")
    assert (ann.session.voice.languages, ann.session.progress) == (("en",), ann.progress)
    assert not ann.progress.done_in(ann.session.library.courses()[-1])


def test_a_translators_text_stays_text_in_a_browser():
    reader, typed = Reader(), '"></textarea><script>'
    reader.open(TranslatingPresenter, "ja", GAME)
    field = next(node for node in reader.root.walk() if node.tag == "textarea")
    reader.send(action=int(field.attributes["data-types"]), typed=typed)
    assert (translator("ja")(TITLE), "<script" in reader.html) == (typed, False)
    assert "The Wolf is coming, little Mouse!" in reader.find("specimen")[0].attributes["data-specimen"]


@in_event_loop
async def test_in_a_small_terminal_a_long_source_can_be_read_to_its_end():
    async with learner() as ann:
        editor = await ann.open(TranslatingPresenter, "ja", GAME)
        await ann.do(editor._go_to, max(editor._order, key=lambda needed: len(needed.source)))
        end = ann.session.page().body.chinese[-4:]
        assert end not in ann.sees
        for _ in range(3):
            if end not in ann.sees:
                await ann.click("F7")
        assert end in ann.sees


@in_event_loop
async def test_in_a_terminal_typing_is_saved_before_moving_on_or_leaving():
    async with learner() as ann:
        await ann.open(TranslatingPresenter, "ja", GAME)
        assert all(text in ann.sees for text in ("動物夜怕怕", "The farm", "0% (0 of"))
        await ann.press("夜", "enter", "農", "escape")
    title = Message("The last night on the farm", "animals-night-course-opening")
    assert list(map(translator("ja"), (TITLE, title))) == ["夜", "農"]
