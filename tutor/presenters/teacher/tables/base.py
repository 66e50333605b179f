"""What the screens about a class's tables share."""

from tutor.classroom.period.tables.tables import Tables
from tutor.presenters.session import Presenter, Session
from tutor.presenters.teacher.classes.open_class import OpenClass


class FollowsTables(Presenter):
    """It is drawn again when the tables change, and at no other time."""

    _polled: object = None

    def __init__(self, session: Session, live: OpenClass, tables: Tables) -> None:
        super().__init__(session)
        self.live, self.tables, self.game_id = live, tables, tables.game_id

    def state(self) -> object:
        return self.tables.sight()

    def poll(self) -> bool:
        if self is not self.session.top:
            return False
        before, self._polled = self._polled, self.state()
        return before != self._polled
