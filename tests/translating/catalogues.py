"""A translator's own folder, and catalogues written into it."""

import os
import subprocess
from functools import cache

from tutor.i18n.catalogue import catalogue_paths, forget_catalogues
from tutor.i18n.languages import LOCALE_DIR
from tutor.translating.catalogues import by_domain
from tutor.translating.extract import FoundMessage, all_messages

PLURALS = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"
HEADER = f'msgid ""\nmsgstr ""\n"Language: ru\\n"\n"Plural-Forms: {PLURALS}\\n"\n\n'


@cache
def shipped_sources():
    return by_domain(all_messages())


def sources(*messages, room=0):
    return by_domain(FoundMessage(message, "a test", room=room) for message in messages)


def write(domain, text, language="ru"):
    path = catalogue_paths(language, domain)[0]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else (HEADER + text).encode())
    forget_catalogues()
    return path


def gettext(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)


def msgfmt_errors(path):
    done = gettext("msgfmt", "-c", "-o", os.devnull, path)
    return done.stderr if done.returncode else ""


def use_folders(monkeypatch, shipped, own=None):
    """With no folder of one's own, the shipped catalogues are the ones written to, as in a checkout."""
    monkeypatch.setattr("tutor.i18n.languages.LOCALE", shipped)
    monkeypatch.setenv(LOCALE_DIR, str(own or ""))
    forget_catalogues()


def entries(**translations):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in translations.items())


def retype(old, new, language="ru"):
    path = catalogue_paths(language, "app")[0]
    text = path.read_text("utf-8")
    assert old in text
    return write("app", text.replace(old, new).encode(), language)
