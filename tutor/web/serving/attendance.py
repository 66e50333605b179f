"""Who is signed in to this class, and their sessions."""

import asyncio
import math
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from tutor.classroom.period.period import AWAY, Period
from tutor.classroom.period.sign_ins import SignIns
from tutor.classroom.roster import Pupil
from tutor.files.problems import InvalidFile
from tutor.learning.progress.store import Store
from tutor.web.serving.hosting import HostedVisit
from tutor.web.serving.keeping import Keeper
from tutor.web.visit import Visit

#: In seconds.
IDLE, FAREWELL = 45 * 60.0, 2.5
OpenVisit = Callable[[Pupil, Store], Visit]


class Attendee:
    """A pupil has one of these, however many tabs they open and however often they sign in."""

    def __init__(self, pupil: Pupil, keeper: Keeper, open_visit: OpenVisit) -> None:
        self.pupil, self.keeper = pupil, keeper
        self.visit = HostedVisit(lambda: open_visit(pupil, keeper.open()))
        self.token: str | None = None
        #: When their page last asked for anything. None while they have no visit open.
        self.seen_at: float | None = None

    @property
    def silence(self) -> float:
        seen_at = self.seen_at
        return math.inf if seen_at is None else time.monotonic() - seen_at

    def close_visit(self) -> "asyncio.Future[None]":
        self.seen_at = None
        return self.visit.close()


class Attendance:
    def __init__(self, period: Period, open_visit: OpenVisit) -> None:
        self._period, self._roster, self._open_visit = period, period.roster, open_visit
        self.sign_ins = period.part(SignIns)
        self.attendees: dict[str, Attendee] = {}
        self._by_token: dict[str, Attendee] = {}
        self._deleted: set[str] = set()
        self._has_ended = False
        #: The tokens of the pages that were open at the end, until they have heard of it.
        self._unaware: set[str] = set()
        self._leaving: set[asyncio.Task[None]] = set()

    @property
    def connected(self) -> list[str]:
        """Any thread may ask."""
        return [pupil.id for pupil in self._period.present]

    @property
    def unsaved(self) -> list[Pupil]:
        """Those with work that the disk has refused. Any thread may ask, also after the end."""
        attendees = self.attendees.copy().items()
        return [each.pupil for id_, each in attendees if each.keeper.is_refused and id_ not in self._deleted]

    async def retry(self) -> None:
        """Also for those who have left, unless they have been deleted."""
        if waiting := self.unsaved:
            with suppress(InvalidFile):
                self._deleted |= {pupil.id for pupil in {*waiting} - {*await asyncio.to_thread(self._roster.pupils)}}
            attendees = [self.attendees[pupil.id] for pupil in self.unsaved]
            await asyncio.gather(*(each.visit.in_turn(each.keeper.retry) for each in attendees))

    def seen(self, attendee: Attendee) -> HostedVisit:
        attendee.seen_at = time.monotonic()
        self._period.seen(attendee.pupil)
        return attendee.visit

    def stir(self, pupils: Collection[str] | None) -> None:
        for id_, each in self.attendees.items():
            if pupils is None or id_ in pupils:
                each.visit.stir()

    def bearer_of(self, token: str) -> Attendee | None:
        return self._by_token.get(token)

    async def recall(self, token: str) -> None:
        """Takes up a sign-in from before the lesson was cut short, if it still holds. Raises InvalidFile."""

        def is_due() -> bool:
            pupil_id = self.sign_ins.pupil_of(token)
            return pupil_id is not None and pupil_id not in self.attendees and not self._has_ended

        if is_due() and (pupil := await asyncio.to_thread(self._roster.bearer_of, token)) and is_due():
            self.sign_in(pupil, token)

    def sign_in(self, pupil: Pupil, token: str) -> None:
        """Their other device is signed out, and this one goes on from the same place."""
        if pupil.id not in self.attendees:
            self.attendees[pupil.id] = Attendee(pupil, Keeper(self._roster.store_of(pupil)), self._open_visit)
        attendee = self.attendees[pupil.id]
        self._by_token.pop(attendee.token or "", None)
        attendee.token, self._by_token[token] = token, attendee
        self.sign_ins.add(token, pupil)

    def sign_out(self, token: str) -> None:
        self.sign_ins.drop(token)
        self._shut_out(token)

    def _shut_out(self, token: str) -> None:
        if attendee := self._by_token.pop(token, None):
            attendee.token = None
            self._period.left(attendee.pupil)
            task = asyncio.create_task(self._sweep_after(attendee.close_visit()))
            self._leaving.add(task)
            task.add_done_callback(self._leaving.discard)

    async def _sweep_after(self, closed: "asyncio.Future[None]") -> None:
        await closed
        with suppress(InvalidFile):
            await asyncio.to_thread(self._roster.sweep)

    async def check(self) -> None:
        """Sign out whoever has been deleted or had their PIN reset, and let idle sessions go. Raises InvalidFile."""
        for attendee in self.attendees.values():
            if IDLE < attendee.silence < math.inf:
                self._period.left(attendee.pupil)
                attendee.close_visit()
        for token in await asyncio.to_thread(self._roster.revoked, list(self._by_token)):
            self._shut_out(token)

    def has_heard_of_the_end(self, token: str) -> None:
        self._unaware.discard(token)

    async def bid_farewell(self) -> None:
        """Wait until each open page has asked for news and heard that the class is over."""
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL):
                while self._unaware:
                    await asyncio.sleep(0.05)

    async def end(self) -> None:
        self._unaware = {token for token, each in self._by_token.items() if each.silence < AWAY}
        self._has_ended, self._by_token = True, {}
        await asyncio.gather(*self._leaving, *(each.visit.end(each.keeper.close) for each in self.attendees.values()))
        with suppress(InvalidFile):
            if self._deleted:
                self._roster.sweep()
