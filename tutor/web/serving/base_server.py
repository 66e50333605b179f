"""What all servers do alike: listening, answering a page, refusing other sites, and keeping a page to itself."""

import ipaddress
import socket
import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from tutor.i18n import Words
from tutor.web.serving import replies
from tutor.web.serving.batches import Batches
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.listener import Listener

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
#: In seconds: how long a page's asking for news is held open, and how often a session is looked at meanwhile.
HOLD, GLANCE = 20.0, 2.0


class BaseServer:
    #: A browser that may send no referrer at all also hides a form's origin, which is then refused.
    referrer_policy = "same-origin"

    #: In bytes.
    LONGEST_REQUEST = 32_768

    def __init__(self, host: str, port: int, routes: Iterable[web.AbstractRouteDef], admit: Middleware) -> None:
        self.host, self.port = host, port
        self._names = {"localhost", host.lower(), socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"}
        app = web.Application(middlewares=[self._refuse_other_sites, admit], client_max_size=self.LONGEST_REQUEST)
        app.add_routes(routes)
        app.on_response_prepare.append(self._add_headers)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        self._listener, self._is_over = Listener(), False
        self._batches = Batches()
        self._held: list[HostedVisit] = []

    async def start(self) -> None:
        """Raises CannotStart."""
        raise NotImplementedError

    async def stop(self) -> None:
        self._end_holds()
        await self._listener.stop()
        await self._runner.cleanup()

    @property
    def unsaved(self) -> Words | None:
        """What stopping would lose, or has lost."""
        raise NotImplementedError

    @property
    def has_lapsed(self) -> bool:
        """It has stopped serving by itself, and waits to be stopped."""
        return False

    def _end_holds(self) -> None:
        self._is_over = True
        for visit in self._held:
            visit.stir()

    def _visit_for(self, request: web.Request, *, is_arriving: bool) -> HostedVisit:
        """Raises the refusal, if any. It is asked again whenever a held request wakes."""
        raise NotImplementedError

    def _patience(self, visit: HostedVisit) -> float:
        """The seconds for which a visit that nothing stirs is left alone."""
        return GLANCE

    async def _answer(self, request: web.Request, visit: HostedVisit, message: object) -> web.Response:
        """A tap has its visit's own thread, since it may wait for the disk."""
        return replies.json_reply(await visit.answer(message))

    async def _act(self, request: web.Request) -> web.Response:
        """A message that only waits is answered when its page has changed, or at a time that depends on nothing."""
        message = await replies.message_in(request)
        visit = self._visit_for(request, is_arriving=True)
        if not (isinstance(message, dict) and message.keys() == {"page", "waits"}):
            return await self._answer(request, visit, message)
        seen, until = message["page"], time.monotonic() + HOLD
        self._held.append(visit)
        try:
            while True:
                if not self._is_over:
                    await visit.wait(seen, self._patience(visit), until)
                if request.transport is None:
                    return web.Response(status=204)
                reply = await self._visit_for(request, is_arriving=False).look(seen, self._batches)
                if "html" in reply or self._is_over or time.monotonic() >= until:
                    return replies.json_reply(reply)
        finally:
            self._held.remove(visit)

    async def _listen(self) -> bool:
        await self._runner.setup()
        try:
            assert self._runner.server
            self.port = await self._listener.start(self._runner.server, self.host, self.port)
        except (OSError, OverflowError, UnicodeError):
            await self._runner.cleanup()
            return False
        return True

    def _is_our_name(self, name: str) -> bool:
        """Raises ValueError at a strange name, since a hostile site could point one of its own at this address."""
        return name in self._names or bool(ipaddress.ip_address(name))

    def _is_our_origin(self, request: web.Request) -> bool:
        ours = f"http://{request.host.lower()}"
        return request.headers.get("Origin", ours).lower() == ours

    @web.middleware
    async def _refuse_other_sites(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            is_ours = self._is_our_name(urlsplit(f"//{request.host}").hostname or "")
        except ValueError:
            is_ours = False
        if not (is_ours and self._is_our_origin(request)):
            raise web.HTTPForbidden
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault(
            "Cache-Control", "no-cache" if isinstance(response, web.FileResponse) else "no-store"
        )
        response.headers["Referrer-Policy"] = self.referrer_policy
        response.headers["X-Content-Type-Options"] = "nosniff"
