"""The pictures of cards, roles, places, phases and faces, as SVG to put inside a page."""

from collections.abc import Mapping
from functools import cache

from tutor.folders import SEEDS
from tutor.wording import faces


@cache
def every_picture() -> Mapping[str, str]:
    drawn = {
        f"{path.parent.parent.name}/{path.stem}": path.read_text(encoding="utf-8").strip()
        for path in SEEDS.glob("*/pictures/*.svg")
    }
    return {**drawn, **faces.DRAWINGS}


def picture(name: str) -> str:
    """The picture with a name such as "zombie-town/cop", or "" if there is none."""
    return every_picture().get(name, "")
