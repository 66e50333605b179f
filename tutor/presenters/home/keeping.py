"""What the site's home page says about the browser's storage, and saving a copy against its loss."""

from functools import partial

from tutor.i18n import msg
from tutor.learning.progress import people
from tutor.presenters import routes
from tutor.presenters.pages.lists import Group, Item, Remark
from tutor.presenters.session import Session
from tutor.presenters.surroundings import SiteBrowser

MY_PROGRESS, SAVE_A_COPY = msg("Save or load my progress"), msg("Save a copy of my progress")
#: How many things a learner finishes before a copy is offered, and again before each next one.
WORTH_KEEPING = 3


def offer(session: Session) -> list[Group]:
    """For the top of the home page."""
    browser, progress = session.surroundings.site_browser, session.progress
    if browser and browser.is_installed and not people.anyone_has_begun(progress):
        note = msg("Played in your browser before? Save a copy there, and load it here.")
        return [Group([Item(msg("Bring my progress here"), partial(session.nav.open, routes.MyProgress()), note)])]
    if browser and not browser.keeps_storage and people.finished_since_copy(progress) >= WORTH_KEEPING:
        return [Group([Item(SAVE_A_COPY, partial(save_copy, session), msg("This browser may clear it one day."))])]
    return []


def offline_news(browser: SiteBrowser) -> list[Group]:
    return [Group([Remark(msg("Ready to use with no network."))])] if browser.works_offline else []


def save_copy(session: Session) -> None:
    from tutor.presenters.home.hand_in import give_progress

    say, nickname = session.voice.alone.label, people.nickname_of(session.progress, session.progress.learner)
    then = msg(
        'With this file, "{label}" brings your progress back, here or on another device.',
        label=MY_PROGRESS,
    )
    session.nav.show(give_progress(session, SAVE_A_COPY, say(msg("Tabletop Tutor progress")), nickname, then))
