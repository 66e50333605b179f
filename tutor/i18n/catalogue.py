"""The translations that are safe to show, and where they are found."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from tutor.i18n.copies import COPIED, mark
from tutor.i18n.languages import fallback_of, locale_folders, shipped_languages
from tutor.i18n.po_file import PluralRule, PoEntry, PoFile

T = TypeVar("T")
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
#: A pack's domain is this, followed by its folder.
PACK = "pack:"
#: In characters, for a paragraph, a step's words, or a translation. Markdown can take quadratic time.
LONGEST_TEXT = 3000
_BRACED, _LINK = re.compile(r"\{[^{}\s]*\}|[{}｛｝]"), re.compile(r"\[[^\[\]]+\]\(([^()\s]*)\)")
_TYPED_PLACEHOLDER = re.compile(r"[{｛]\s*([A-Za-z_]+)\s*[}｝]")
_TYPED_LINK = (
    r"[\[［【]([^\[\]［］【】]+)[\]］】]\s*[(（]\s*((?i:rule|lesson|scenario))\s*[:：]\s*([^\s()（）]+)\s*[)）]"
)
_MARKS = "{}｛｝[［【*"
#: A message's context and source.
Key = tuple[str | None, str]
Fault = tuple[Literal["too-long", "empty-form", "missing", "unknown", "link", "markdown"], str]


class Translation(NamedTuple):
    #: The plural of the source that it was made for.
    plural: str | None
    forms: tuple[str, ...]
    form_for: Callable[[int], int]


def catalogue_paths(language: str, domain: str) -> list[Path]:
    """The first comes before the others, and is the one that is written to."""
    if domain.startswith(PACK):
        return [Path(domain.removeprefix(PACK), "locale", language, "LC_MESSAGES", "pack.po")]
    return [folder / language / "LC_MESSAGES" / f"{domain}.po" for folder in locale_folders()]


def as_forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def plain_links(text: str) -> str:
    """Links as Markdown wants them, where an input method or a stray space has changed them."""
    if not any(bracket in text for bracket in "[［【"):
        return text
    return re.sub(_TYPED_LINK, lambda found: f"[{found[1]}]({found[2].lower()}:{found[3]})", text)


def as_meant(sources: Sequence[str], forms: Sequence[str]) -> tuple[str, ...]:
    """A translation's forms, with its links and the source's placeholders in their plain spelling."""

    def placeholder(found: re.Match[str]) -> str:
        plain = f"{{{found[1].lower()}}}"
        return plain if any(plain in source for source in sources) else found[0]

    return tuple(
        plain_links(_TYPED_PLACEHOLDER.sub(placeholder, form)) if len(form) <= LONGEST_TEXT else form for form in forms
    )


def _is_plain(sources: Sequence[str], forms: Sequence[str]) -> bool:
    """Most entries have nothing that could be mistyped."""
    text = "".join((*sources, *forms))
    return len(text) <= LONGEST_TEXT and not any(map(text.__contains__, _MARKS)) and all(map(str.strip, forms))


def faults(sources: Sequence[str], forms: Sequence[str]) -> Iterator[Fault]:
    """What makes a translation unfit to show. A plural form may spell its number out."""
    if max(map(len, (*sources, *forms))) > LONGEST_TEXT:
        yield "too-long", ""
        return
    if _is_plain(sources, forms):
        return
    known = {name for source in sources for name in _BRACED.findall(source)}
    needed = set.intersection(*({f"{{{name}}}" for name in PLACEHOLDER.findall(source)} for source in sources))
    needed -= {"{count}"} if len(sources) > 1 else set()
    links = set(_LINK.findall(sources[0]))
    for form in forms:
        if not form.strip():
            yield "empty-form", ""
            continue
        used = set(_BRACED.findall(form))
        yield from (("unknown", name) for name in sorted(used - known))
        yield from (("missing", name) for name in sorted(needed - used))
        yield from (("link", target) for target in sorted(links ^ set(_LINK.findall(form))))
        if form.count("**") % 2 > sources[0].count("**") % 2:
            yield "markdown", "**"


def _translation(entry: PoEntry, rule: PluralRule) -> Translation | None:
    is_plain = _is_plain(entry.sources, entry.forms)
    forms = entry.forms if is_plain else as_meant(entry.sources, entry.forms)
    if entry.fuzzy or (not is_plain and any(faults(entry.sources, forms))):
        return None
    return Translation(entry.sources[1] if entry.sources[1:] else None, forms, rule.form_for)


class Catalogue:
    """One domain in one language. An entry is checked when it is first wanted, since most never are."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._files = [PoFile(path) for path in paths]
        self._checked: dict[Key, Translation | None] = {}

    def get(self, key: Key) -> Translation | None:
        if key not in self._checked:
            self._checked[key] = next(self.every(key), None)
        return self._checked[key]

    def every(self, key: Key) -> Iterator[Translation]:
        """The translator's own, and then the shipped one that it hides."""
        for file in self._files:
            for entry in file.entries_for(key[1]):
                is_copy = file is not self._files[-1] and mark(COPIED, entry.forms) in entry.notes
                if entry.context == key[0] and not is_copy and (found := _translation(entry, file.plural_rule)):
                    yield found

    def __contains__(self, key: Key) -> bool:
        return self.get(key) is not None


@cache
def load_catalogue(language: str, domain: str) -> Catalogue:
    paths = [
        path
        for path in catalogue_paths(language, domain)
        if path.is_file() and (not domain.startswith(PACK) or path.resolve().is_relative_to(path.parents[3].resolve()))
    ]
    return Catalogue(paths)


_forgetters = [load_catalogue.cache_clear, shipped_languages.cache_clear, fallback_of.cache_clear]


def cache_until_retranslated(work: Callable[..., T]) -> Callable[..., T]:
    """For whatever is worked out from translations, which can be edited while the app runs."""
    cached = cache(work)
    _forgetters.append(cached.cache_clear)
    return cached


def forget_catalogues() -> None:
    for forget in _forgetters:
        forget()
