"""Language codes, as browsers, systems and people write them. Babel knows only some, and is large."""

import re
import unicodedata
from typing import NamedTuple

_CODE = re.compile(
    r"(?:zh_(?:min_)?(?=nan|hak(?![a-z])|yue))?([a-z]{2,3})(?:_([a-z]{4}|ch[st]))?(?:_([a-z]{2}|\d{3}))?"
    r"((?:_(?:[a-z\d]{5,8}|\d[a-z\d]{3})){0,4}(?:_[a-z](?:_[a-z\d]{1,8}){1,4})?)(?:\.[\w]+)?(?:@([a-z]{1,16}))?",
    re.ASCII,
)
_SCRIPTS = {"cht": "Hant", "chs": "Hans", "latin": "Latn", "cyrillic": "Cyrl"}
_WRITE_SIMPLIFIED = ("CN", "SG", "MY")


class Code(NamedTuple):
    language: str
    script: str = ""
    region: str = ""
    variant: str = ""
    modifier: str = ""

    @property
    def folder(self) -> str:
        """As gettext names it."""
        script = "" if self.modifier in _SCRIPTS else self.script
        name = "_".join(filter(None, (self.language, script, self.region, self.variant)))
        return f"{name}@{self.modifier}" if self.modifier else name

    @property
    def tag(self) -> str:
        """As a browser names it."""
        return "-".join(filter(None, (self.language, self.script, self.region)))


def parse_code(typed: str) -> Code | None:
    found = _CODE.fullmatch(unicodedata.normalize("NFKC", typed).strip().replace("-", "_").lower())
    if not found:
        return None
    language, script, region, variant, modifier = found.groups("")
    script, region = _SCRIPTS.get(script or modifier, script.title()), region.upper()
    if language in ("zh", "cmn", "zho"):
        # Both games are Taiwanese, so plain "zh" is Traditional, although CLDR's default is Simplified.
        return Code("zh", script or ("Hans" if region in _WRITE_SIMPLIFIED else "Hant"))
    return Code(language, script, region, variant.removeprefix("_"), modifier)
