"""Keeps text from files and keyboards from acting on a terminal."""

import re

#: Control and direction characters, which could move the cursor, retitle a window or reorder a line.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Line breaks stay, a tab becomes a space, and the rest become a mark that shows where they were."""
    return text if text.isprintable() else UNPRINTABLE.sub("\ufffd", text.replace("\t", " "))
