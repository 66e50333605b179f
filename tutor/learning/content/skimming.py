"""What lists need to know of a shipped lesson or scenario. Loading each would be far slower."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Outline(NamedTuple):
    #: Empty if it is not plain to see.
    title: str
    teaches: list[str]
    steps: int


@cache
def skim(path: Path) -> Outline:
    """It relies on how we write our own files. A test compares it with a full reading of each."""
    text = "\n" + path.read_text("utf-8-sig")
    title = re.search(r"\n# (.+)" if path.suffix == ".md" else r'\ntitle = "([^"\\]+)"', text)
    taught = re.findall(r'"([^"]+)"', "".join(re.findall(r"\nteaches = \[([^\]]*)", text)))
    return Outline(title[1] if title else "", list(dict.fromkeys(taught)), text.count("\n[[step]]"))
