"""HTML pages. Everything that goes into one is escaped."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.i18n import Words, translator
from tutor.learning.content.lessons.markdown import with_addresses

PAGES = Path(__file__).with_name("pages")


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def render(name: str, languages: Sequence[str], **values: object) -> str:
    def each(words: Words) -> list[str]:
        return list(dict.fromkeys(translator(language)(words) for language in languages))

    def say(words: Words) -> str:
        return " ".join(each(words))

    tools = {"say": say, "each": each, "with_addresses": with_addresses, "kind_of": lambda value: type(value).__name__}
    return _environment().get_template(name).render(tools, language=languages[0].replace("_", "-"), **values)
