"""The class server. Nobody gets a session without the class code and their PIN."""

import asyncio
import secrets
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.classroom.roster import Directions, Pupil, Roster, unsaved_work
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.learning.progress.store import Store
from tutor.presenters.library import SharedLibrary
from tutor.presenters.pupil import pupil_session
from tutor.presenters.surroundings import CannotStart
from tutor.web.serving import replies
from tutor.web.serving.addresses import network_addresses
from tutor.web.serving.attendance import Attendance, Attendee
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.gate import Gate
from tutor.web.serving.joining import Door, Refused, form
from tutor.web.serving.warming import warm_up
from tutor.web.visit import Visit

USUAL_PORT = 8000
#: The page sets the second cookie itself, so that signing out needs no network.
COOKIE, LEAVE_COOKIE = "tabletop-tutor", "tabletop-tutor-leave"
#: It tells tablets apart, since a whole class may be behind one address. It signs nobody in.
TABLET_COOKIE = "tabletop-tutor-tablet"
#: Seconds between readings of the roster.
PATROL = 0.5
#: Seconds for which a busy thread may keep the others waiting. They wait again after each query, so Python's own
#: 5 ms would let one slow drill hold up every tap.
THREAD_TURN = 0.0005


class ClassServer(BaseServer):
    def __init__(
        self, roster: Roster, languages: Sequence[str], host: str, port: int, pack: Path | None = None
    ) -> None:
        self.roster, self.languages, self.pack = roster, languages, pack
        self.gate, self.attendance = Gate(), Attendance(roster, self._open_visit)
        self.door = Door(roster, self.gate, lambda: [*self.connected, *(each.id for each in self.attendance.unsaved)])
        self._library = SharedLibrary(pack)
        #: The address that pupils are shown.
        self.url = ""
        self._directions = Directions()
        self._is_over = False
        routes = [
            web.post("/", self._join),
            web.post("/leave", self._leave),
            web.get("/", self._front),
            web.post("/act", self._act),
            web.get("/ping", self._ping),
            web.get("/assets/{name:.+}", replies.asset),
        ]
        super().__init__(host, port, routes, self._admit)

    async def start(self) -> None:
        """The roster is touched only once the port is ours, so that a failed start leaves no trace."""
        if not await self._listen():
            why = msg(
                "A class cannot be started at {host}, port {port}. The port may be in use: try another.",
                host=self.host,
                port=self.port,
            )
            raise CannotStart(why)
        try:
            self.roster.begin_lesson()
            self._directions = self.roster.directions()
        except InvalidFile as error:
            await super().stop()
            raise CannotStart(error) from None
        self.url = self.addresses[0]
        sys.setswitchinterval(THREAD_TURN)
        loader = ThreadPoolExecutor(1, "warm-up")
        self._warm = loader.submit(warm_up, self.languages, self._library)
        loader.shutdown(wait=False)
        self._patrolling = asyncio.create_task(self._patrol())

    async def stop(self) -> None:
        self._is_over = True
        self._patrolling.cancel()
        await self.attendance.bid_farewell()
        await super().stop()
        await self.attendance.end()
        await asyncio.wait([asyncio.wrap_future(self._warm)])

    @property
    def addresses(self) -> list[str]:
        """Read afresh, since a teacher may move to a hotspot after starting the class."""
        hosts = network_addresses() if self.host in ("0.0.0.0", "::") else [self.host]
        return [f"http://{f'[{host}]' if ':' in host else host}:{self.port}/" for host in hosts]

    @property
    def connected(self) -> list[str]:
        return self.attendance.connected

    @property
    def unsaved(self) -> Words | None:
        return unsaved_work(self.attendance.unsaved)

    def _open_visit(self, pupil: Pupil, store: Store) -> Visit:
        wait([self._warm])
        session = pupil_session(pupil, store, self.languages, self._library, lambda: self._directions)
        return Visit(session, pupil.name)

    async def _patrol(self) -> None:
        """One reading of the roster serves every pupil."""
        while True:
            await asyncio.sleep(PATROL)
            await self.attendance.retry()
            with suppress(InvalidFile):
                await self.attendance.check()
                self._directions = await asyncio.to_thread(self.roster.directions)

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_leaving = LEAVE_COOKIE in request.cookies
        if is_leaving:
            self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        try:
            response = await handler(request)
        except Refused as refusal:
            response = form(self.languages, refusal)
        except InvalidFile:
            why = msg("Your teacher's computer cannot save just now. Please tell your teacher.")
            response = form(self.languages, Refused(503, why))
        except web.HTTPException as error:
            if is_leaving:
                _clear_cookies(error)
            raise
        if is_leaving:
            _clear_cookies(response)
        return response

    def _attendee(self, request: web.Request) -> Attendee | None:
        """Nothing may be awaited between this and what it allows, or a sign-out could come in between."""
        return self.attendance.bearer_of(request.cookies.get(COOKIE, ""))

    def _refuse_if_over(self) -> None:
        if self._is_over:
            raise Refused(410, msg("The class is over."))

    async def _join(self, request: web.Request) -> web.Response:
        try:
            typed = await request.post()
        except (ValueError, LookupError):
            raise web.HTTPBadRequest from None
        self._refuse_if_over()
        tablet = request.cookies.get(TABLET_COOKIE) or secrets.token_hex(8)
        pupil, token = await self.door.admit(typed, request.remote or "", tablet)
        self._refuse_if_over()
        self.attendance.sign_in(pupil, token)
        # Whoever had this tablet before has left it.
        self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        response = web.Response(status=303, headers={"Location": "/"})
        response.set_cookie(COOKIE, token, httponly=True, samesite="Lax")
        if TABLET_COOKIE not in request.cookies:
            response.set_cookie(TABLET_COOKIE, tablet, httponly=True, samesite="Lax")
        return response

    async def _leave(self, request: web.Request) -> web.Response:
        self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        response = web.Response(status=303, headers={"Location": "/"})
        _clear_cookies(response)
        return response

    async def _front(self, request: web.Request) -> web.Response:
        self._refuse_if_over()
        if attendee := self._attendee(request):
            return replies.reply(await attendee.seen().document())
        return form(self.languages)

    async def _act(self, request: web.Request) -> web.Response:
        message = await replies.message_in(request)
        if (attendee := self._attendee(request)) is None:
            raise web.HTTPUnauthorized
        if self._is_over:
            attendee.knows_class_is_over = True
            raise web.HTTPGone
        return replies.json_reply(await attendee.seen().answer(message))

    async def _ping(self, request: web.Request) -> web.Response:
        if (attendee := self._attendee(request)) and attendee.seen_at is not None:
            attendee.seen()
        return await replies.pong(request)


def _clear_cookies(response: web.StreamResponse) -> None:
    """A sign-in that this very response makes is kept."""
    for name in {COOKIE, LEAVE_COOKIE} - response.cookies.keys():
        response.del_cookie(name)
