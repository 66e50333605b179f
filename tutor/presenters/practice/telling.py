"""What a shared screen tells at once: a few public beats to everyone, or one person's secrets in their look."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from tutor.engine.game import AnyGame
from tutor.engine.moves import Seat
from tutor.learning.rooms.sight import Beat, Sight

#: So many sentences fit above the table on a phone.
MOST_AT_ONCE = 3


def ends_round(beats: Sequence[Beat], index: int) -> bool:
    return beats[index].round_is_over and index + 1 < len(beats) and not beats[index + 1].round_is_over


def next_passage(game: AnyGame, beats: Sequence[Beat], told: int, phase_of: Callable[[Beat], str]) -> list[int]:
    """The beats for the next public page. They share a phase, and a talk or a round's end is the last of them."""
    passage: list[int] = []
    for index in range(told, len(beats)):
        beat = beats[index]
        if not beat.record.quiet:
            if passage and (len(passage) == MOST_AT_ONCE or phase_of(beat) != phase_of(beats[passage[0]])):
                break
            passage.append(index)
        if ends_round(beats, index):
            return passage if index in passage else [*passage, index]
        if beat.record.key in game.talk_after:
            break
    return passage


def secrets_in(own: Sight, public: Sight, indexes: range) -> list[int]:
    # A public record is the same object in every sight.
    known = {id(beat.record) for beat in public.beats}
    return [at for at in indexes if not own.beats[at].record.quiet and id(own.beats[at].record) not in known]


def this_round(sight: Sight, since: int) -> range:
    ends = [at + 1 for at in range(since, len(sight.beats)) if sight.beats[at].round_is_over]
    return range(max(ends, default=since), len(sight.beats))


def own_doings(game: AnyGame, sight: Sight, since: int) -> range:
    """The beats after a seat's move, up to the first that the others must see before that seat goes on."""

    def can_wait(index: int) -> bool:
        record, who = sight.beats[index].record, sight.beats[index].record.facts.get("who")
        is_anothers = isinstance(who, Seat) and who != sight.viewer and not record.quiet
        return not (is_anothers or record.key in game.talk_after or sight.beats[index].round_is_over)

    return range(since, since + len(list(takewhile(can_wait, range(since, len(sight.beats))))))
