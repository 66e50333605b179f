"""What both servers send: pages, answers and assets."""

import json
import zlib
from mimetypes import MimeTypes

from aiohttp import web
from aiohttp.abc import AbstractStreamWriter

from tutor.web.visit import ASSETS

#: In bytes. A longer reply, such as a file, would hold up the event loop while it was compressed.
LONGEST_PAGE = 250_000
# The module's own table takes in the Windows registry, which may call a script plain text.
_TYPES = MimeTypes()
_ASSETS = {path.relative_to(ASSETS).as_posix(): path for path in ASSETS.rglob("*") if path.is_file()}


class _Reply(web.Response):
    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter | None:
        """aiohttp would hand a page to another thread and compress it harder, for twice the time and an eighth less."""
        if not self.prepared and isinstance(self.body, bytes):
            if len(self.body) <= LONGEST_PAGE and "deflate" in request.headers.get("Accept-Encoding", ""):
                self.body, self.headers["Content-Encoding"] = zlib.compress(self.body, 3), "deflate"
            else:
                self.enable_compression()
        return await super().prepare(request)


def reply(text: str, content_type: str = "text/html", status: int = 200) -> web.Response:
    return _Reply(body=text.encode(errors="replace"), status=status, content_type=content_type, charset="utf-8")


def json_reply(value: object) -> web.Response:
    return reply(json.dumps(value), "application/json")


async def message_in(request: web.Request) -> object:
    try:
        return json.loads(await request.read())
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None


async def pong(request: web.Request) -> web.Response:
    return web.Response(status=204)


async def asset(request: web.Request) -> web.FileResponse:
    if (path := _ASSETS.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    headers = {"Content-Type": _TYPES.guess_type(path)[0] or "application/octet-stream", "Vary": "Accept-Encoding"}
    response = web.FileResponse(path, headers=headers)
    # aiohttp would also compress an empty reply, such as "not modified", and those bytes would break the next one.
    if request.method == "GET" and not any(name.lower().startswith(("if-", "range")) for name in request.headers):
        response.enable_compression()
    return response
