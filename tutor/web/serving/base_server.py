"""What both servers do alike: listening, refusing other sites, and the headers that keep a page to itself."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from tutor.i18n import Words

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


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

    async def start(self) -> None:
        """Raises CannotStart."""
        raise NotImplementedError

    async def stop(self) -> None:
        await self._runner.cleanup()

    @property
    def unsaved(self) -> Words | None:
        """What stopping would lose, or has lost."""
        raise NotImplementedError

    async def _listen(self) -> bool:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self.host, self.port).start()
        except (OSError, OverflowError, UnicodeError):
            await self._runner.cleanup()
            return False
        self.port = self._runner.addresses[0][1]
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
