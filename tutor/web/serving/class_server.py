"""The class server. Nobody gets a session without the class code and their PIN."""

import asyncio
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.classroom.period.keeping import Kept, RunsElsewhere
from tutor.classroom.period.period import Period
from tutor.classroom.roster import Directions, Pupil, Roster, unsaved_work
from tutor.files.problems import InvalidFile
from tutor.i18n import Words, msg
from tutor.learning.progress.learner import MAX_NAME_LENGTH
from tutor.learning.progress.store import Store
from tutor.presenters.library import SharedLibrary
from tutor.presenters.pupil import pupil_session
from tutor.presenters.surroundings import CannotStart
from tutor.web.serving import replies
from tutor.web.serving.attendance import Attendance, Attendee
from tutor.web.serving.base_server import BaseServer
from tutor.web.serving.doors.form import Refused, form
from tutor.web.serving.doors.gate import Gate
from tutor.web.serving.doors.joining import Door
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.open_server import OpenServer
from tutor.web.serving.pulse import Pulse
from tutor.web.serving.warming import warm_up
from tutor.web.visit import Visit

#: The page sets the second cookie itself, so that signing out needs no network.
COOKIE, LEAVE_COOKIE = "tabletop-tutor", "tabletop-tutor-leave"
#: Seconds between readings of the roster.
PATROL = 0.5
#: Seconds for which a busy thread may keep the others waiting. They wait again after each query, so Python's own
#: 5 ms would let one slow drill hold up every tap.
THREAD_TURN = 0.0005


class ClassServer(OpenServer):
    def __init__(
        self,
        roster: Roster,
        languages: Sequence[str],
        host: str,
        port: int,
        pack: Path | None = None,
        kept: Kept | None = None,
    ) -> None:
        """It goes on with the lesson that is `kept`, or else begins a new one."""
        self.roster, self.languages, self.pack = roster, languages, pack
        self.period = Period(roster, kept)
        self.gate, self.attendance = Gate(self.period.code), Attendance(self.period, self._open_visit)
        self.door = Door(roster, self.gate, lambda: [*self.connected, *(each.id for each in self.attendance.unsaved)])
        self._library = SharedLibrary(pack)
        self._directions = Directions()
        super().__init__(host, port, more=[web.post("/leave", self._leave)])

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
            self.period.open(self.host, self.port)
            self._directions = self.roster.directions()
        except (InvalidFile, RunsElsewhere) as error:
            self.period.close()
            await BaseServer.stop(self)
            elsewhere = msg("That lesson is already going on in another window.")
            raise CannotStart(error if isinstance(error, InvalidFile) else elsewhere) from None
        sys.setswitchinterval(THREAD_TURN)
        self._open(lambda: warm_up(self.languages, self._library))
        self._patrolling = asyncio.create_task(self._patrol())
        self._pulse = Pulse(self.period, self.attendance.stir)

    async def finish(self) -> None:
        """The lesson stops, for good if the period has been ended. A tablet that wakes is still told so."""
        if not self._is_over:
            self._end_holds()
            self._patrolling.cancel()
            await self.attendance.end()
            await self._pulse.stop()
            self.period.save()
            self.period.close()

    async def stop(self) -> None:
        await self.finish()
        if self.period.has_ended:
            await self.attendance.bid_farewell()
        await super().stop()

    @property
    def has_lapsed(self) -> bool:
        return self.period.has_lapsed

    @property
    def connected(self) -> list[str]:
        return self.attendance.connected

    @property
    def unsaved(self) -> Words | None:
        return unsaved_work(self.attendance.unsaved)

    def _open_visit(self, pupil: Pupil, store: Store) -> Visit:
        wait([self._warm])
        session = pupil_session(pupil, store, self.languages, self._library, lambda: self._directions, self.period)
        return Visit(session, pupil.name)

    async def _patrol(self) -> None:
        """One reading of the roster serves every pupil."""
        while True:
            await asyncio.sleep(PATROL)
            await self.attendance.retry()
            with suppress(InvalidFile):
                await self.attendance.check()
                before, self._directions = self._directions, await asyncio.to_thread(self.roster.directions)
                if before != self._directions:
                    self.attendance.stir(None)

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_leaving = LEAVE_COOKIE in request.cookies
        if is_leaving:
            self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        try:
            await self.attendance.recall(request.cookies.get(COOKIE, ""))
            response = await super()._admit(request, handler)
            if request.path == "/act":
                self._pulse.hurry()
        except InvalidFile:
            why = msg("Your teacher's computer cannot save just now. Please tell your teacher.")
            response = self._form(request, Refused(503, why))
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
        if self.period.has_ended:
            raise Refused(410, msg("The class is over."))
        if self._is_over or self.has_lapsed:
            raise Refused(503, msg("The class has stopped for now. Wait for your teacher."))

    async def _why_out(self, request: web.Request) -> Words:
        token = "" if LEAVE_COOKIE in request.cookies else request.cookies.get(COOKIE, "")
        return await asyncio.to_thread(self.attendance.sign_ins.why_out, token) if token else ""

    def _form(self, request: web.Request, refusal: Refused) -> web.Response:
        return form(self.languages, self.door.form_words(), MAX_NAME_LENGTH, refusal, zhuyin=self._directions.zhuyin[1])

    async def _let_in(
        self, request: web.Request, typed: Mapping[str, object], tablet: str, response: web.Response
    ) -> None:
        pupil, token = await self.door.admit(typed, request.remote or "", tablet)
        self._refuse_if_over()
        self.attendance.sign_in(pupil, token)
        # Whoever had this tablet before has left it.
        self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        response.set_cookie(COOKIE, token, httponly=True, samesite="Lax")

    async def _leave(self, request: web.Request) -> web.Response:
        self.attendance.sign_out(request.cookies.get(COOKIE, ""))
        response = web.Response(status=303, headers={"Location": "/"})
        _clear_cookies(response)
        return response

    def _visit_for(self, request: web.Request, *, is_arriving: bool) -> HostedVisit:
        if self.period.has_ended:
            self.attendance.has_heard_of_the_end(request.cookies.get(COOKIE, ""))
            raise web.HTTPGone
        if self._is_over or self.has_lapsed:
            raise web.HTTPServiceUnavailable
        if (attendee := self._attendee(request)) is None:
            raise web.HTTPUnauthorized
        return self.attendance.seen(attendee) if is_arriving else attendee.visit

    async def _ping(self, request: web.Request) -> web.Response:
        if (attendee := self._attendee(request)) and attendee.seen_at is not None:
            self.attendance.seen(attendee)
        return await replies.pong(request)


def _clear_cookies(response: web.StreamResponse) -> None:
    """A sign-in that this very response makes is kept."""
    for name in {COOKIE, LEAVE_COOKIE} - response.cookies.keys():
        response.del_cookie(name)
