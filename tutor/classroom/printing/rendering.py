"""HTML pages. Everything that goes into one is escaped."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.i18n import Words
from tutor.i18n.direction import direction_of, isolating
from tutor.learning.content.lessons.markdown import with_addresses

PAGES = Path(__file__).with_name("pages")
#: A page of the app may have no styles inside it, so they lie among its assets, and a file to print takes a copy.
STYLES = Path(__file__).parents[2] / "web/assets/styles"


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def render(name: str, languages: Sequence[str], **values: object) -> str:
    speakers = [(language.replace("_", "-"), isolating(language)) for language in languages]

    def tagged(words: Words) -> list[tuple[str, str]]:
        """Each language's tag and text, less those that repeat an earlier one."""
        said = [(tag, speak(words)) for tag, speak in speakers]
        return [one for at, one in enumerate(said) if one[1] not in (text for _, text in said[:at])]

    def each(words: Words) -> list[str]:
        return [text for _, text in tagged(words)]

    def say(words: Words) -> str:
        return " ".join(each(words))

    tools = {"say": say, "each": each, "with_addresses": with_addresses, "kind_of": lambda value: type(value).__name__}
    tools["direction_of"] = direction_of
    template = _environment().get_template(name)
    return template.render(tools, tagged=tagged, speakers=speakers, language=speakers[0][0], **values)
