"""How a week's parts go in class: the way each is done, its minutes and the teacher's line."""

from collections.abc import Callable
from functools import partial

from tutor.games import game_ids
from tutor.i18n import Words, msg, translator
from tutor.learning.authoring.unit_editing import UnitDraft
from tutor.learning.content.unit import GAME_WAYS, PLAIN_WAYS, WAYS_OF, Activity, Way
from tutor.learning.content.unit_file import MOST_MINUTES
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.session import Session
from tutor.wording.glossary import glossary

Change = Callable[[UnitDraft], object]
TIMING = msg("Minutes, and what to say")


def said(session: Session, words: Words) -> str:
    return translator(session.voice.languages[0])(words)


def heading(activity: Activity) -> Words:
    """Its title, with its way and its minutes unless it is plain homework."""
    return msg("{title} ({how})", title=activity.title, how=how) if (how := _how(activity)) else activity.title


def _how(activity: Activity) -> Words:
    way = activity.way.label if activity.item and (activity.minutes or activity.way is not Way.TABLETS) else ""
    if way and activity.minutes:
        return msg("{way} · {minutes} min", way=way, minutes=activity.minutes)
    return msg("{minutes} min", minutes=activity.minutes) if activity.minutes else way


def other_ways(activity: Activity, week: int, at: int) -> list[tuple[Words, Change]]:
    ways = WAYS_OF[activity.item.kind] if activity.item and not activity.is_missing else ()
    return [
        (msg("In class: {way}", way=way.label), partial(UnitDraft.plan_item, week=week, at=at, keys={"do": way.value}))
        for way in ways
        if way is not activity.way
    ]


def class_activities(week: int) -> list[tuple[Words, Change]]:
    add = partial(UnitDraft.add_activity, week=week)
    return [
        *((way.label, partial(add, way=way)) for way in PLAIN_WAYS),
        *(
            (msg("{title}: {text}", title=way.label, text=glossary(game).game()), partial(add, way=way, game=game))
            for game in game_ids("teaching")
            for way in GAME_WAYS
        ),
    ]


def ask_timing(
    session: Session, activity: Activity, week: int, at: int, save: Callable[[Change], Words | None]
) -> None:
    texts = {"minutes": str(activity.minutes or ""), "say": said(session, activity.say)}

    def send(typed: dict[str, str]) -> Words | None:
        minutes = typed["minutes"] or "0"
        if not minutes.isdecimal() or int(minutes) > MOST_MINUTES:
            return msg("This should be a number from 0 to {most}.", most=MOST_MINUTES)
        # A line that was not retyped keeps its translations.
        line = {"say": typed["say"]} if typed["say"] != texts["say"] else {}
        return save(lambda draft: draft.plan_item(week, at, {"minutes": int(minutes), **line}))

    labels = {"minutes": msg("Minutes (optional)"), "say": msg("What to say, which the class sees too (optional)")}
    session.nav.show(FormPresenter(session, activity.title, labels, send, texts))
