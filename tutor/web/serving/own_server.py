"""The server for this computer's own browser. Its key is in the address, since cookies are shared by all ports."""

import hmac
import secrets

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.i18n import Words, msg
from tutor.presenters.session import AMONG_FRIENDS, Session
from tutor.presenters.surroundings import CannotStart
from tutor.web.serving import replies
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.keeping import is_refused
from tutor.web.uploads import LONGEST_MESSAGE
from tutor.web.visit import Visit

LOOPBACK = "127.0.0.1"


class OwnServer(BaseServer):
    referrer_policy = "no-referrer"

    #: It takes files, which the class server does not.
    LONGEST_REQUEST = LONGEST_MESSAGE

    def __init__(self, session: Session, port: int = 0) -> None:
        """The session is closed when the server stops, or fails to start."""
        # A browser has no spare time in which to read a pack, and the home page tells of its broken files.
        session.library.courses()
        session.reopen()
        self._key, visit = secrets.token_urlsafe(16), Visit(session)
        self._session, self._visit = session, HostedVisit(lambda: visit, visit)
        routes = [
            web.get(f"/{self._key}", self._add_slash),
            web.get(f"/{self._key}/", self._front),
            web.post(f"/{self._key}/act", self._act),
            web.get(f"/{self._key}/ping", replies.pong),
            web.get(f"/{self._key}/assets/{{name:.+}}", replies.asset),
        ]
        super().__init__(LOOPBACK, port, routes, self._admit)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/{self._key}/"

    @property
    def unsaved(self) -> Words | None:
        session = self._session
        is_unsaved = is_refused(session.progress.store) or any(each.is_unsaved for each in session.nav.stack)
        return msg("The disk may be full or read-only, so some work is not saved.") if is_unsaved else None

    async def start(self) -> None:
        if not await self._listen():
            await self._visit.end()
            raise CannotStart(msg("Port {port} cannot be used. It may be in use: try another.", port=self.port))

    async def stop(self) -> None:
        await super().stop()
        await self._visit.end()

    def _is_our_name(self, name: str) -> bool:
        return name in (LOOPBACK, "localhost")

    def _is_our_origin(self, request: web.Request) -> bool:
        """Some browsers hide the origin along with the referrer. The key still keeps other sites out."""
        if request.headers.get("Origin") == "null":
            return request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
        return super()._is_our_origin(request)

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        given, _, rest = request.path.removeprefix("/").partition("/")
        if hmac.compare_digest(given.encode(errors="replace"), self._key.encode()):
            return await handler(request)
        if rest == "act":
            # A tab from an earlier start reloads, and is told why.
            raise web.HTTPUnauthorized
        why = msg("This address is incomplete or out of date. Use the one that Tabletop Tutor shows in its terminal.")
        return replies.reply("\n".join(self._session.voice.each(why)), "text/plain", 403)

    async def _add_slash(self, request: web.Request) -> web.Response:
        return web.Response(status=303, headers={"Location": f"/{self._key}/"})

    async def _front(self, request: web.Request) -> web.Response:
        return replies.reply(await self._visit.document())

    def _visit_for(self, request: web.Request, *, is_arriving: bool) -> HostedVisit:
        return self._visit

    def _patience(self, visit: HostedVisit) -> float:
        return AMONG_FRIENDS if self._session.is_among_friends else super()._patience(visit)
