"""What both servers send: pages, answers and assets, compressed where the browser allows."""

import gzip
import hashlib
import json
from collections.abc import Sequence
from functools import cache
from mimetypes import MimeTypes
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.i18n.voice import Voice
from tutor.web.text import Text, language_tag
from tutor.web.visit import ASSETS

PAGES = Path(__file__).with_name("pages")
_TEMPLATES = Environment(
    loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
#: In bytes. Less than this fits in one packet as it is.
_WORTH_COMPRESSING = 1000


def _takes_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def reply(request: web.Request, text: str, content_type: str = "text/html", status: int = 200) -> web.Response:
    body, headers = text.encode(errors="replace"), {}
    if len(body) >= _WORTH_COMPRESSING and _takes_gzip(request):
        body, headers = gzip.compress(body, compresslevel=5), {"Content-Encoding": "gzip"}
    return web.Response(body=body, status=status, content_type=content_type, charset="utf-8", headers=headers)


def json_reply(request: web.Request, value: object) -> web.Response:
    return reply(request, json.dumps(value, ensure_ascii=False), "application/json")


def page(request: web.Request, name: str, languages: Sequence[str], status: int, /, **values: object) -> web.Response:
    voice, language = Voice(languages), language_tag(languages[0])
    text = _TEMPLATES.get_template(name).render(text=Text(voice), say=voice.label, language=language, **values)
    return reply(request, text, status=status)


async def message_in(request: web.Request) -> object:
    try:
        return json.loads(await request.read())
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None


async def pong(request: web.Request) -> web.Response:
    return web.Response(status=204)


class _Asset(NamedTuple):
    content_type: str
    whole: bytes
    compressed: bytes
    tag: str


@cache
def _assets() -> dict[str, _Asset]:
    # The module's own table takes in the Windows registry, which may call a script plain text.
    types = MimeTypes()
    contents = {path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in ASSETS.rglob("*") if path.is_file()}
    return {
        name: _Asset(
            types.guess_type(name)[0] or "application/octet-stream",
            content,
            gzip.compress(content),
            f'W/"{hashlib.sha256(content).hexdigest()[:16]}"',
        )
        for name, content in contents.items()
    }


async def asset(request: web.Request) -> web.Response:
    if (found := _assets().get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    headers = {"ETag": found.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == found.tag:
        return web.Response(status=304, headers=headers)
    if not _takes_gzip(request):
        return web.Response(body=found.whole, content_type=found.content_type, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return web.Response(body=found.compressed, content_type=found.content_type, headers=headers)
