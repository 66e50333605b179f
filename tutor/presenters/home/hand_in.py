"""Saving a learner's progress as a file, under a name that is really theirs."""

import re
from collections.abc import Mapping
from functools import partial

from tutor.i18n import Words, msg
from tutor.learning.progress import people
from tutor.learning.progress.carried import carrying, progress_file
from tutor.learning.progress.learner import MAX_NAME_LENGTH, as_nickname
from tutor.presenters import routes
from tutor.presenters.dialogs import FormPresenter, NoticePresenter, ask, tell
from tutor.presenters.home.learners import NO_NAME, learner_name
from tutor.presenters.pages.tiles import Action
from tutor.presenters.session import Session, opens

HAND_IN = msg("Hand in")


@opens(routes.HandIn)
def open_hand_in(session: Session) -> FormPresenter:
    progress, labels = session.progress, {"nickname": msg("Seat number or nickname")}
    texts = {"nickname": people.nickname_of(progress, progress.learner)}
    advice = msg(
        "This is the work of {name}. Type the name that your teacher knows you by.", name=learner_name(progress)
    )
    save, button = partial(_take_nickname, session), msg("Save my progress file")
    return FormPresenter(session, HAND_IN, labels, save, texts, advice, MAX_NAME_LENGTH, button)


def _take_nickname(session: Session, typed: Mapping[str, str]) -> Words | None:
    if not (nickname := as_nickname(typed["nickname"])):
        return NO_NAME
    progress, name = session.progress, learner_name(session.progress)
    owner = people.who_goes_by(progress, nickname)
    is_claimed = people.nickname_of(progress, progress.learner) and carrying.has_worked(progress)
    answers: list[tuple[Words, Action | None]]
    if owner == progress.learner or (owner is None and not is_claimed):
        _save(session, nickname)
    elif owner is None:
        question = msg("This is the work of {name}. Is {nickname} someone else?", name=name, nickname=nickname)
        answers = [
            (msg("Someone else: start as {nickname}", nickname=nickname), partial(_start_as, session, nickname)),
            (msg("The same person: I am {name}", name=name), partial(_save, session, nickname)),
        ]
        ask(session, HAND_IN, question, answers)
    else:
        other = learner_name(progress, owner)
        question = msg("{name} is learning now, but you typed the name of {other}.", name=name, other=other)
        theirs = msg("Hand in the work of {name}", name=other), partial(_save_as, session, owner, nickname)
        ask(session, HAND_IN, question, [(msg("Cancel"), None), theirs])
    return None


def _start_as(session: Session, name: str) -> None:
    earlier = learner_name(session.progress)
    session.nav.go_home()
    session.progress.become(name)
    told = msg("You have nothing to hand in yet. The work of {name} stays theirs.", name=earlier)
    tell(session, HAND_IN, msg("You are now learning as {name}.", name=name), told)


def _save_as(session: Session, learner: str, nickname: str) -> None:
    session.nav.go_home()
    session.progress.become(learner)
    _save(session, nickname)


def _save(session: Session, nickname: str) -> None:
    then = msg("Send this file to your teacher, or load it on another device. If you do more, save a new one.")
    session.nav.show(give_progress(session, HAND_IN, "progress", nickname, then), in_place=True)


def give_progress(session: Session, title: Words, called: str, nickname: str, then: Words) -> NoticePresenter:
    content = progress_file.as_bytes(carrying.pack_up(session.progress, nickname))
    stem, note = "-".join(re.findall(r"\w+", f"{called} {nickname}")), partial(people.note_copy, session.progress)
    told = session.give(stem, progress_file.SUFFIX, content, then=[then], on_taken=note)
    return NoticePresenter(session, title, told)
