"""HTML pages. Everything that goes into one is escaped."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.i18n import Words, translator
from tutor.learning.content.markdown import runs

PAGES = Path(__file__).with_name("pages")


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def render(name: str, languages: Sequence[str], **values: object) -> str:
    def say(words: Words) -> str:
        return " ".join(dict.fromkeys(translator(language)(words) for language in languages))

    return (
        _environment().get_template(name).render(say=say, runs=runs, language=languages[0].replace("_", "-"), **values)
    )
