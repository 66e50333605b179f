"""A translator's unsaved words, and what Poedit or another window has done to the same files meanwhile."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import NamedTuple

from tutor.files.problems import InvalidFile
from tutor.files.saving import cannot_save
from tutor.i18n import Words
from tutor.i18n.catalogue import catalogue_paths, forget_catalogues
from tutor.presenters.translator.hearing import Needed
from tutor.translating.catalogues import Sources, by_domain
from tutor.translating.chinese import SIMPLIFIED, TRADITIONAL
from tutor.translating.editing import Assessment, ChangedOnDisk, Reading, check_forms, read_entries, save_entry
from tutor.translating.extract import all_messages
from tutor.translating.simplified import follow_traditional
from tutor.translating.starting import use_own_folder

#: In seconds. Converting a file after every save would make typing lag.
IDLE = 2


@cache
def sources() -> Sources:
    return by_domain(all_messages())


class Files:
    """Tells when a language's own catalogues have been saved, and keeps the Simplified Chinese up with them."""

    def __init__(self, language: str) -> None:
        use_own_folder()
        self.folder = catalogue_paths(language, "app")[0].parent
        self._is_chinese = language in (TRADITIONAL, SIMPLIFIED)
        self._unconverted: set[str] = set()
        self._changed_at = 0.0
        #: Why the Simplified Chinese is behind, if it is.
        self.troubles: list[Words] = []
        self._stamps = self._now()
        forget_catalogues()

    def convert(self, more: Iterable[str] = ()) -> None:
        domains, self._unconverted = {*self._unconverted, *more}, set()
        if domains and self._is_chinese:
            self.troubles = follow_traditional(sources(), domains)

    def convert_if_idle(self) -> bool:
        """Whether there is something new to tell."""
        before = self.troubles
        if monotonic() - self._changed_at >= IDLE:
            self.convert()
        return bool(before) != bool(self.troubles)

    def _now(self) -> dict[str, tuple[int, int]]:
        stamps = {}
        for path in self.folder.glob("*.po"):
            with suppress(OSError):  # An editor is replacing it just now.
                stamps[path.stem] = (stat := path.stat()).st_mtime_ns, stat.st_size
        return stamps

    def changed(self) -> set[str]:
        """The domains, since this was last asked."""
        before, self._stamps = self._stamps, self._now()
        if domains := {domain for domain, _ in before.items() ^ self._stamps.items()}:
            self._unconverted, self._changed_at = self._unconverted | domains, monotonic()
            forget_catalogues()
        return domains


class Held(NamedTuple):
    """Words that are not in the file."""

    forms: tuple[str, ...]
    #: Why they could not be written. With none, someone else's words are there.
    trouble: Words = ""


class TranslatorDesk:
    def __init__(self, language: str) -> None:
        self.language, self.files = language, Files(language)
        self._readings: dict[Needed, Reading] = {}
        #: What was typed here and saved.
        self._written: set[Needed] = set()
        self.held: dict[Needed, Held] = {}

    def reading(self, needed: Needed) -> Reading:
        if needed not in self._readings:
            self._read([needed])
        return self._readings[needed]

    def _read(self, entries: Sequence[Needed]) -> None:
        for domain in {each.domain for each in entries}:
            within = [each for each in entries if each.domain == domain]
            readings = read_entries(sources(), self.language, domain, [each.key for each in within])
            self._readings.update(zip(within, readings, strict=True))

    def forms(self, needed: Needed) -> tuple[str, ...]:
        return self.held[needed].forms if needed in self.held else self.reading(needed).forms

    def verdict(self, needed: Needed, forms: Sequence[str]) -> Assessment:
        return check_forms(sources(), self.reading(needed), forms)

    def write(self, needed: Needed, forms: tuple[str, ...], *, insisting: bool = False) -> None:
        """Only `insisting` writes over someone else's words."""
        if needed in self.held and not (insisting or self.held[needed].trouble):
            self.held[needed] = Held(forms)
            return
        try:
            self._readings[needed] = save_entry(sources(), self.reading(needed), forms)
        except ChangedOnDisk as change:
            self._readings[needed], self.held[needed] = change.newer, Held(forms)
        except InvalidFile as error:
            self.held[needed] = Held(forms, error)
        except OSError as error:
            self.held[needed] = Held(forms, cannot_save(error.filename or ""))
        else:
            self.held.pop(needed, None)
            self._written.add(needed)
            self.files.changed()
            if not "".join(forms).strip():  # A converted correction may be due to take its place.
                self.files.convert()
                self._read([needed])

    def retry(self) -> bool:
        """Whether words that could not be written are now saved, or have met someone else's."""
        waiting = {needed: held for needed, held in self.held.items() if held.trouble}
        for needed, held in waiting.items():
            self.write(needed, held.forms)
        return any(needed not in self.held or not self.held[needed].trouble for needed in waiting)

    def give_way(self, needed: Needed) -> None:
        del self.held[needed]

    def refresh(self) -> bool:
        """Whether any file has changed. Poedit saves all that it loaded, which may undo newer work: that is held."""
        domains = self.files.changed()
        earlier = {needed: self._readings[needed] for needed in self._written if needed.domain in domains}
        # One that could not be saved is still to be compared with the words that it was meant to replace.
        self._readings = {
            needed: reading
            for needed, reading in self._readings.items()
            if needed.domain not in domains or (needed in self.held and self.held[needed].trouble)
        }
        self._read([needed for needed in earlier if needed not in self._readings])
        for needed, mine in earlier.items():
            if self._readings[needed].forms != mine.forms:
                self._written.remove(needed)
                self.held.setdefault(needed, Held(mine.forms))
        for needed, held in list(self.held.items()) if domains else ():
            if self.reading(needed).forms == held.forms:
                del self.held[needed]
                self._written.add(needed)
        return bool(domains)
