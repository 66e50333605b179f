"""Two tabs of the site, of which one could not store its file."""

import shutil

from tutor.learning.content.course import course
from tutor.learning.progress import people
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.web.static.tab_store import TabStore


def test_its_work_joins_the_other_tabs_and_what_it_erased_or_had_stored_is_not_done_again(tmp_path):
    lessons, here, stored = course("zombie-town"), tmp_path / "here", tmp_path / "stored"
    mine, theirs = lessons.materials[:2]
    tab, other = Progress(store := TabStore(here)), Progress(Store(stored))
    tab.remember("theme", "dark")
    store.note_storage(is_kept=True, was_replaced=False)
    people.start_afresh(tab)
    tab.finish(mine)
    store.note_storage(is_kept=False, was_replaced=False)
    assert store.is_behind

    other.finish(theirs)
    other.remember("theme", "light")
    for _ in range(2):
        shutil.copy(stored, here)
        store.note_storage(is_kept=True, was_replaced=True)
        tab.refresh()
        assert {each.id for each in tab.done_in(lessons)} == {mine.id, theirs.id}
        assert (tab.setting("theme"), store.is_behind) == ("light", False)
