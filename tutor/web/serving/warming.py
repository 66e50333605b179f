"""Loads what all pupils share before any of them needs it, or thirty threads would each load it at once."""

import gc
from collections.abc import Sequence

from tutor.games import game_ids, load_teaching
from tutor.learning.content.course import course
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.learning.search.lookup import indexes
from tutor.presenters import routes
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import in_a_class
from tutor.web.visit import Visit

#: Each call to a visit ends by collecting what is young, so it need not stop for that.
#: Everyone waits while the rest is looked through.
YOUNG_COLLECTION_AFTER, FULL_COLLECTION_AFTER = 10_000, 3000


def warm_up(languages: Sequence[str], library: Library) -> None:
    """It also makes markdown-it compile its rules, which two threads must not do together."""
    session = Session(Progress(Store(None)), languages, library, in_a_class(None))
    visit = Visit(session)
    visit.document()
    for game_id in game_ids("teaching"):
        load_teaching(game_id)
        materials = course(game_id).materials
        firsts = [next(each for each in materials if each.kind == kind) for kind in ("lesson", "scenario")]
        for route in (*map(routes.to, firsts), routes.Practice(game_id), routes.NewGame(game_id)):
            session.change(session.nav.open, route)
            visit.document()
    visit.close()
    list(indexes(game_ids()))
    # All this stays for good, and each time that the collector looked through it, every pupil would wait.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_COLLECTION_AFTER, gc.get_threshold()[1], FULL_COLLECTION_AFTER)
