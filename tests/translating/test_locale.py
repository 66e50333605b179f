import json
import re

import pytest

from tests.support import CASES, EN, run, town
from tests.translating.catalogues import HEADER, shipped_sources, sources, write
from tutor.i18n import Listing, Message, msg, plural, translator
from tutor.i18n.catalogue import catalogue_paths, forget_catalogues
from tutor.translating import catalogues
from tutor.translating.checks import findings
from tutor.translating.po_catalog import key_of, read_catalog
from tutor.translating.simplified import regenerate

BITTEN = "{who} is bitten and loses {count} life ({before} → {after})."
RU = translator("ru")


def test_the_shipped_catalogues_are_whole_current_and_free_of_errors():
    """If not: tabletop-tutor locale update, translate what is new, then tabletop-tutor locale convert."""
    for language in ("zh_Hant", "zh_Hans"):
        for domain, catalog in catalogues.merged(shipped_sources(), language).items():
            assert catalogues.as_bytes(catalog) == catalogue_paths(language, domain)[0].read_bytes(), domain
        assert [each for each in findings(shipped_sources(), language) if each.is_error] == []
    status = json.loads(run("locale", "status", "--json")[1])
    assert list(status) == ["zh_Hans", "zh_Hant"]
    assert all(each["translated"] == each["total"] > 2000 and each["fuzzy"] == 0 for each in status.values())


@pytest.mark.sweep
def test_the_simplified_is_a_current_conversion_that_keeps_corrections(locale_dir):
    pytest.importorskip("opencc")
    *_, path = changed = regenerate(shipped_sources())
    for each in changed:
        mine, shipped = (read_catalog(file)[0] for file in catalogue_paths("zh_Hans", each.stem))
        assert {key_of(one): one.string for one in mine} == {key_of(one): one.string for one in shipped}
    path = path.with_name("app.po")
    path.write_text(path.read_text("utf-8").replace('msgstr "撤销"', 'msgstr "悔棋"'), "utf-8")
    assert (regenerate({"app": shipped_sources()["app"]}), "Converted" in path.read_text("utf-8")) == ([], True)
    forget_catalogues()
    assert [translator("zh_Hans")(msg(text)) for text in ("Undo", "Export")] == ["悔棋", "导出"]


@pytest.mark.sweep
def test_a_language_is_added_translated_and_used_from_a_folder_of_its_own(tmp_path):
    mine = ("--locale-dir", tmp_path / "new")
    assert run("locale", "add", "ru", *mine)[0] == 0
    path = tmp_path / "new/ru/LC_MESSAGES/zombie-town-explanations.po"
    text = path.read_text("utf-8")
    assert "nplurals=3" in text
    assert re.search(r"#\. Shown in: .*bitten.*\n#\. \{who\} is a name, such as: [A-Z]", text)
    rewrapped = '\n"{who}: -{count} "\n"({before} → {after})."'
    edited = text.replace(f'{BITTEN}"\nmsgstr ""', f'{BITTEN}"\nmsgstr ""{rewrapped}')
    path.write_bytes(saved := edited.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (
        "A: -2 (4 → 2).\n    A still faces"
        in run("explain", CASES / "zombie-town/bites.toml", "--lang", "ru", *mine)[1]
    )
    assert (run("locale", "update", *mine)[1], path.read_bytes()) == ("Everything is up to date.\n", saved)
    assert json.loads(run("locale", "status", "ru", "--json", *mine)[1])["ru"]["translated"] == 1
    assert run("locale", "check", "ru", *mine)[0] == 0


def test_update_loses_nothing_and_a_changed_paragraph_turns_fuzzy(locale_dir):
    old, new, gone = map(Message, ("Each zombie bites once, and stays.", "Each zombie bites twice, and stays.", "Gone"))
    path = write("app", f'# mine\nmsgid "{old.source}"\nmsgstr "Кусает"\n\nmsgid "Gone"\nmsgstr "Ушёл"\n')
    assert catalogues.update(sources(new, Message("Fresh")), "ru") == ([path], [])
    entry = f'# mine\n#. Shown in: a test\n#, fuzzy\n#| msgid "{old.source}"\nmsgid "{new.source}"\nmsgstr "Кусает"'
    assert (entry in path.read_text("utf-8"), RU(new)) == (True, new.source)
    assert catalogues.update(sources(Message("Fresh"), new), "ru") == ([], [])
    catalogues.update(sources(new, gone), "ru")
    forget_catalogues()
    assert (RU(gone), entry in path.read_text("utf-8")) == ("Ушёл", True)


def test_a_broken_file_is_not_rewritten(locale_dir):
    path = write("app", 'msgid "Undo"\nmsgstr "Отмена\n')
    before = path.read_bytes()
    assert (catalogues.update(sources(msg("Undo")), "ru"), path.read_bytes()) == (([], [path]), before)


def test_every_plural_form_is_used(locale_dir):
    forms = "".join(f'msgstr[{at}] "{{count}} {word}"\n' for at, word in enumerate(("карта", "карты", "карт")))
    write("app", 'msgid "{count} card"\nmsgid_plural "{count} cards"\n' + forms)
    assert [RU(plural("{count} card", "{count} cards", n)) for n in (21, 3, 5)] == ["21 карта", "3 карты", "5 карт"]


@pytest.mark.parametrize(
    ("source", "rest", "told"),
    [
        ("Hi {name}", 'msgstr "Привет"', "line 7: The placeholder {name} is missing"),
        ("Hi {name}", 'msgstr "{name} {name.__class__}"', "{name.__class__} is not one of"),
        ("Hi {name}", 'msgstr "{name} {name[0]}"', "{name[0]} is not one of"),
        ("Hi {name}", 'msgstr "Привет {name}', "line 8: This entry is broken"),
        ("[Bites](rule:bite)", 'msgstr "[Укус](rule:укус)"', "The link to rule:bite differs"),
        ("**Bold**", 'msgstr "**Жирный"', "Markdown is broken"),
        ("A card", 'msgid_plural "Cards"\nmsgstr[0] "а"\nmsgstr[1] "б"', "number of plural forms"),
        ("A card", 'msgid_plural "Cards"\nmsgstr[0] "а"\nmsgstr[1] ""\nmsgstr[2] "в"', "forms is empty"),
    ],
    ids=range(8),
)
def test_a_faulty_message_is_named_and_falls_back_alone(locale_dir, source, rest, told):
    write("app", f'\nmsgid "{source}"\n{rest}\n\nmsgid "Undo"\nmsgstr "Отмена"\n')
    message = Message(source, plural="Cards" if "plural" in rest else None)
    assert told in "\n".join(EN(each.problem) for each in findings(sources(message), "ru") if each.is_error)
    assert (RU(message), RU(msg("Undo"))) == (source, "Отмена")


@pytest.mark.parametrize(
    "content",
    [
        'msgid "Undo"\nmsgstr "復原"'.encode("big5"),
        b"\0\1\2",
        HEADER.replace("n%10==1", "n/0").encode(),
        b'msgid "a"',
        b'msgctxt "a"\nmsgid ""\nmsgstr "b"',
    ],
    ids=range(5),
)
def test_no_file_can_crash_the_app(locale_dir, content):
    assert read_catalog(write("app", content))[1]
    assert run("rule", "bite", "--lang", "ru")[0] == 0


@pytest.mark.parametrize(
    ("source", "text", "name"),
    [
        ("Draw 2 cards.", "抽 3 張牌。", "number"),
        ("You must deal.", "你可以發。", "must"),
        ("The Chainsaw is loud.", "鋸子很吵。", "name"),
        ("Go", "很長" * 6, "width"),
    ],
    ids=range(4),
)
def test_each_warning_can_be_waived(locale_dir, source, text, name):
    def warnings(comment):
        write("zombie-town-rules", f'{comment}msgid "{source}"\nmsgstr "{text}"\n', "zh_Hant")
        return [
            EN(each.problem) for each in findings(sources(Message(source, "zombie-town-rules"), room=20), "zh_Hant")
        ]

    (warning,) = warnings("")
    assert (f"ignore: {name}" in warning, warnings(f"# Ignore: {name}\n")) == (True, [])


def test_a_catalogue_that_is_behind_the_sources_fails_the_check(locale_dir):
    write("app", 'msgid "Undo"\nmsgstr "Отмена"\n')
    status, out, _ = run("locale", "check", "ru")
    assert (status, "behind the sources" in out) == (1, True)


def test_a_pack_is_translated_the_same_way(tmp_path):
    (tmp_path / "a.md").write_text("# 歡迎", "utf-8")
    (tmp_path / "b.toml").write_text(town(you="A") + '[[step]]\nsay = { zh_Hant = "看看" }', "utf-8")
    assert run("locale", "add", "en", "--pack", tmp_path)[0] == 0
    path = tmp_path / "locale/en/LC_MESSAGES/pack.po"
    path.write_text(path.read_text("utf-8").replace('"歡迎"\nmsgstr ""', '"歡迎"\nmsgstr "Welcome"'), "utf-8")
    forget_catalogues()
    status = json.loads(run("locale", "status", "--json", "--pack", tmp_path)[1])
    assert status == {"en": {"total": 2, "translated": 1, "fuzzy": 0}}
    run("handout", "zombie-town", "--pack", tmp_path, "-o", tmp_path / "h.html")
    assert "<h2>Welcome</h2>" in (tmp_path / "h.html").read_text("utf-8")


@pytest.mark.parametrize(
    "typed",
    ["｛name｝ [кусь]（rule：bite）", "{ Name } ［кусь］ (rule:bite)", "{name} 【кусь】( Rule: bite )"],
    ids=range(3),
)
def test_an_input_methods_brackets_are_read_as_meant(locale_dir, typed):
    message = Message("{name} [bites](rule:bite)", values={"name": "Ann"})
    write("app", f'msgid "{message.source}"\nmsgstr "{typed}"\n')
    assert (RU(message), list(findings(sources(message), "ru"))) == ("Ann [кусь](rule:bite)", [])


def test_a_list_is_joined_in_the_language_of_its_sentence(locale_dir):
    conjunction = 'msgctxt "a list of two"\nmsgid "{start} and {next}"\nmsgstr "{start} и {next}"\n'
    write("app", 'msgid "Won by {who}."\nmsgstr "Победа: {who}."\n' + conjunction)
    who = Listing(["A", "B"])
    assert [RU(msg("Won by {who}.", who=who)), RU(msg("Waiting for {who}.", who=who))] == [
        "Победа: A и B.",
        "Waiting for A and B.",
    ]


def test_paragraphs_come_in_reading_order_and_moving_them_changes_nothing(locale_dir):
    title, first, second = (Message(text, "a-lesson") for text in ("Title", "One, first", "And second"))
    (path,), _ = catalogues.update(sources(title, second), "ru")
    catalogues.update(sources(title, first, second), "ru")
    assert [entry.id for entry in read_catalog(path)[0]] == ["Title", "One, first", "And second"]
    assert catalogues.update(sources(second, title, first), "ru") == ([], [])


def test_a_folder_with_no_catalogues_is_not_found_faultless(locale_dir):
    status, _, told = run("locale", "check", "--locale-dir", write("app", "").parent.parent)
    assert (status, "no catalogues here" in told) == (2, True)
