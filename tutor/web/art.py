"""Pictures in pages. They are our own files, so they alone go in unescaped.

They would be half of a table's page, so a page only names them, and a served document brings them all once.
"""

import re
from functools import cache

from markupsafe import Markup

from tutor.wording.pictures import every_picture, picture

_REFERENCE = re.compile(r'<use href="#art/([^"]+)"/>')


def _shapes(name: str) -> str:
    return picture(name).partition(">")[2].removesuffix("</svg>")


@cache
def art(name: str) -> Markup:
    """Nothing, if there is no such picture."""
    tag = Markup('<svg class="art" aria-hidden="true" viewBox="0 0 64 64"><use href="#art/{}"/></svg>')
    return tag.format(name) if picture(name) else Markup()


@cache
def all_art() -> Markup:
    groups = "".join(f'<g id="art/{name}">{_shapes(name)}</g>' for name in every_picture())
    return Markup(f'<svg class="unseen" aria-hidden="true"><defs>{groups}</defs></svg>')


def with_art(html: str) -> str:
    """For a page whose document does not bring the pictures."""
    return _REFERENCE.sub(lambda found: _shapes(found[1]), html)
