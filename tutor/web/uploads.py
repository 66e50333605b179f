"""Files as they come in a message: a list of each one's name, size, and content in base64."""

from base64 import b64decode
from contextlib import suppress
from functools import partial

from tutor.files.given import UNREADABLE, Given, too_big
from tutor.files.problems import InvalidFile, Problem
from tutor.files.typed_text import excerpt
from tutor.i18n import msg
from tutor.presenters.pages.lists import FilesWanted

#: In bytes. The script leaves out the content of a file that is too big, or would take a message past this.
MOST_AT_ONCE = 50 << 20
#: With base64's extra third, and room for the names.
LONGEST_MESSAGE = MOST_AT_ONCE * 3 // 2


def files_sent(sent: object, wanted: FilesWanted) -> list[Given] | None:
    """None if it is not what the script would send."""
    if not isinstance(sent, list) or not sent or (len(sent) > 1 and not wanted.several):
        return None
    files = []
    for each in sent:
        match each:
            case {"name": str(name), "size": int(size), "content": str() | None as content}:
                files.append(Given(excerpt(name), partial(_read, excerpt(name), size, content, wanted.most_bytes)))
            case _:
                return None
    return files


def _read(name: str, size: int, content: str | None, most: int) -> bytes:
    if size > most:
        raise InvalidFile(name, [Problem(too_big(most))])
    if content is None:
        why = msg("That is over {size} MB at once. Choose this file again, with fewer others.", size=MOST_AT_ONCE >> 20)
        raise InvalidFile(name, [Problem(why)])
    with suppress(ValueError):
        if len(data := b64decode(content, validate=True)) == size:
            return data
    raise InvalidFile(name, [Problem(UNREADABLE)])
