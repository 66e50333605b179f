"""A whole catalogue in Arabic letters. It means nothing, but is laid out as Arabic is."""

import re
from string import ascii_letters

from tests.translating.catalogues import shipped_sources
from tutor.i18n.catalogue import as_forms, catalogue_paths, forget_catalogues
from tutor.translating import catalogues

_LETTERS = str.maketrans(ascii_letters + ",?", "ابكدهفغحيجقلمنوبقرستعفوخيز" * 2 + "،؟")


def in_arabic_letters(text):
    parts = re.split(r"(\{\w+\}|\]\([^)]*\))", text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def write_catalogues():
    for domain, catalog in catalogues.merged(shipped_sources(), "ar").items():
        for entry in (entry for entry in catalog if entry.id):
            text = in_arabic_letters(as_forms(entry.id)[-1])
            entry.string = (text,) * catalog.num_plurals if entry.pluralizable else text
        catalogues.save(catalog, catalogue_paths("ar", domain)[0])
    forget_catalogues()
