"""Catalogues go through edits, changes to their sources and GNU gettext's tools, in a seeded order. Nothing is lost."""

from itertools import count
from random import Random

import pytest

from tests.support import run
from tests.translating.catalogues import gettext, msgfmt_errors, sources
from tutor.files.zipping import unzipped
from tutor.i18n import Message, translator
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues
from tutor.translating.catalogues import merge, save, update
from tutor.translating.checks import findings
from tutor.translating.editing import read_entry, save_entry
from tutor.translating.layers import new_catalog
from tutor.translating.po_catalog import as_bytes, read_catalog
from tutor.translating.sharing import exported

WORDS = ["draws", "a", "card", "may", "not", "zombie", "50%", "%s", '"so"', "a\\b", "it's", "→", "#", "two\nlines"]
TRANSLATED = ["карта", "牌堆，", '"да"', "\\n", "100%", "две\nстроки", "msgstr", "#~", "🐄", "é", "\u3000x"]


class Project:
    """Sources that change, and a record of all that their translator has written."""

    def __init__(self, seed, scratch):
        self.chance, self.scratch, self.serial = Random(seed), scratch, count()
        self.messages, self.removed = [self.fresh() for _ in range(6)], []
        #: Each translation, with the source that it was approved for.
        self.made_for = {}
        self.written, self.comments = set(), set()
        self.path = catalogue_paths("ru", "app")[0]
        self.update()

    def text(self, words):
        return " ".join([*self.chance.choices(words, k=self.chance.choice([2, 9, 50])), f"n{next(self.serial)}."])

    def fresh(self):
        source, context = self.text(WORDS), self.chance.choice([None, None, "name", 'a "verb"'])
        return Message(source, context=context, plural=self.chance.choice([None, None, f"{source}s"]))

    @property
    def sources(self):
        return sources(*self.messages)

    def update(self):
        assert update(self.sources, "ru")[1] == []
        assert update(self.sources, "ru") == ([], [])

    def translate(self):
        message = self.chance.choice(self.messages)
        reading = read_entry(self.sources, "ru", "app", (message.context, message.source))
        forms = [self.text(TRANSLATED) for _ in reading.forms]
        assert save_entry(self.sources, reading, forms).forms == tuple(forms)
        # A translator may write over their own work.
        self.written = self.written - set(reading.forms) | set(forms)
        self.made_for |= dict.fromkeys(forms, message)

    def comment(self):
        catalog = read_catalog(self.path)[0]
        entry = self.chance.choice([entry for entry in catalog if any(as_forms(entry.string))] or [None])
        if entry:
            entry.user_comments.append(comment := f"заметка {next(self.serial)}")
            self.comments.add(comment)
            self.path.write_bytes(as_bytes(catalog))

    def change_sources(self):
        old = self.messages.pop(self.chance.randrange(len(self.messages)))
        reworded = Message(f"not {old.source}", context=old.context, plural=old.plural)
        recounted = Message(old.source, context=old.context, plural=None if old.plural else "Many")
        new = self.chance.choice([reworded, reworded, recounted, self.fresh(), *self.removed[-2:]])
        is_taken = any((each.context, each.source) == (new.context, new.source) for each in self.messages)
        self.messages.append(self.fresh() if is_taken else new)
        self.removed.append(old)

    def change_and_update(self):
        self.change_sources()
        self.update()

    def save_on_windows(self):
        self.path.write_text(self.path.read_text("utf-8"), "utf-8", newline="\r\n")

    def msgcat(self):
        layout = self.chance.choice(["--width=30", "--width=79", "--no-wrap", "--sort-output", "--indent"])
        done = gettext("msgcat", layout, "-o", self.path, self.path)
        assert done.returncode == 0, done.stderr

    def change_and_msgmerge(self):
        self.change_sources()
        merge(template := new_catalog("ru"), self.sources["app"], {}, "ru")
        save(template, self.scratch / "app.pot")
        done = gettext("msgmerge", "--previous", "-o", self.path, self.path, self.scratch / "app.pot")
        assert done.returncode == 0, done.stderr
        # Where a source stops being a plural, msgmerge itself keeps only the first form.
        after = everything_in(self.path)
        self.written = {form for form in self.written if form in after or not self.made_for[form].plural}

    def verify(self):
        kept = everything_in(self.path)
        assert [text for text in (*self.written, *self.comments) if text not in kept] == []
        assert [each for each in findings(self.sources, "ru") if each.is_error] == []
        forget_catalogues()
        for message in self.messages:
            shown = translator("ru").find("app", (message.context, message.source), message.plural, 1)
            assert shown is None or self.made_for[shown] == message


def everything_in(path):
    catalog, breaks = read_catalog(path)
    assert (breaks, catalog.flaws) == ([], [])
    entries = (*catalog, *catalog.obsolete.values())
    return "\n".join(text for entry in entries for text in (*as_forms(entry.string), *entry.user_comments))


OWN_STEPS = [*[Project.translate] * 3, *[Project.change_and_update] * 3, Project.comment, Project.save_on_windows]


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_nothing_stale_is_shown(locale_dir, tmp_path, seed):
    project = Project(seed, tmp_path)
    for step in project.chance.choices(OWN_STEPS, k=30):
        step(project)
        project.verify()


@pytest.mark.gettext
@pytest.mark.parametrize("seed", range(20, 40))
def test_nothing_is_lost_between_our_tools_and_gettexts(locale_dir, tmp_path, seed):
    project = Project(seed, tmp_path)
    project.translate()
    for step in project.chance.choices([*OWN_STEPS, Project.msgcat, *[Project.change_and_msgmerge] * 2], k=40):
        step(project)
        project.verify()
        assert msgfmt_errors(project.path) == ""
    (content,) = unzipped(exported(project.sources, "ru", "ru.zip")[0], "ru.zip").values()
    (tmp_path / "handed-in.po").write_bytes(content)
    assert msgfmt_errors(tmp_path / "handed-in.po") == ""


@pytest.mark.gettext
@pytest.mark.parametrize("command", ["add ja", "add ar", "add nan", "add sr@latin", "add zh_Hant", "convert"])
def test_gettext_accepts_every_catalogue_that_a_command_writes(locale_dir, command):
    assert run("locale", *command.split(), "--locale-dir", locale_dir)[0] == 0
    paths = list(locale_dir.rglob("*.po"))
    assert (len(paths) >= 18, "".join(map(msgfmt_errors, paths))) == (True, "")
