"""The server that other devices join. A class and a party differ only in who may come in, and to what."""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.i18n import Words
from tutor.web.serving import replies
from tutor.web.serving.addresses import network_addresses
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.doors.form import Refused

USUAL_PORT = 8000
#: It tells tablets apart, since a whole class may be behind one address. It signs nobody in.
TABLET_COOKIE = "tabletop-tutor-tablet"


class OpenServer(BaseServer):
    def __init__(self, host: str, port: int, fronts: Iterable[str] = ("/",), more: Iterable[web.RouteDef] = ()) -> None:
        """Each of `fronts` is a join form, and then the page of whoever has joined there."""
        #: The address that people are shown.
        self.url = ""
        routes = [*more]
        for front in fronts:
            routes += [
                web.get(front, self._front),
                web.post(front, self._join),
                web.post(f"{front}act", self._act),
                web.get(f"{front}ping", self._ping),
                web.get(f"{front}assets/{{name:.+}}", replies.asset),
            ]
        super().__init__(host, port, routes, self._admit)

    @property
    def addresses(self) -> list[str]:
        """Read afresh, since the laptop may move to a hotspot after the start."""
        hosts = network_addresses() if self.host in ("0.0.0.0", "::") else [self.host]
        return [f"http://{f'[{host}]' if ':' in host else host}:{self.port}/" for host in hosts]

    def _open(self, warm_up: Callable[[], None]) -> None:
        self.url = self.addresses[0]
        loader = ThreadPoolExecutor(1, "warm-up")
        self._warm = loader.submit(warm_up)
        loader.shutdown(wait=False)

    async def stop(self) -> None:
        await super().stop()
        await asyncio.wait([asyncio.wrap_future(self._warm)])

    def _form(self, request: web.Request, refusal: Refused) -> web.Response:
        raise NotImplementedError

    def _refuse_if_over(self) -> None:
        raise NotImplementedError

    async def _let_in(
        self, request: web.Request, typed: Mapping[str, object], tablet: str, response: web.Response
    ) -> None:
        """Puts the sign-in on the response. Raises Refused."""
        raise NotImplementedError

    async def _why_out(self, request: web.Request) -> Words:
        """What the join form tells someone whose sign-in no longer holds."""
        return ""

    async def _ping(self, request: web.Request) -> web.Response:
        raise NotImplementedError

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Refused as refusal:
            return self._form(request, refusal)

    async def _front(self, request: web.Request) -> web.Response:
        self._refuse_if_over()
        try:
            visit = self._visit_for(request, is_arriving=True)
        except web.HTTPUnauthorized:
            return self._form(request, Refused(200, await self._why_out(request)))
        return replies.reply(await visit.document())

    async def _join(self, request: web.Request) -> web.Response:
        try:
            typed = await request.post()
        except (ValueError, LookupError):
            raise web.HTTPBadRequest from None
        self._refuse_if_over()
        response = web.Response(status=303, headers={"Location": request.path})
        await self._let_in(request, typed, mark_tablet(request, response), response)
        return response


def mark_tablet(request: web.Request, response: web.Response) -> str:
    if not (tablet := request.cookies.get(TABLET_COOKIE)):
        response.set_cookie(TABLET_COOKIE, tablet := secrets.token_hex(8), httponly=True, samesite="Lax")
    return tablet
