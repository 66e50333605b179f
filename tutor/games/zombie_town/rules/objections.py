"""Why a move cannot be made at this moment, when it answers no open decision."""

from tutor.engine.moves import PASS, Move
from tutor.engine.records import Record, record
from tutor.engine.steps import Decision
from tutor.games.zombie_town.rules.cards import PHASES
from tutor.games.zombie_town.rules.dealing import Deal
from tutor.games.zombie_town.rules.phases.discard import DiscardOne, hand_limit, limit_record
from tutor.games.zombie_town.rules.phases.draw import GrocerDiscards, ReporterSteals
from tutor.games.zombie_town.rules.phases.effects import SpeakerChoice
from tutor.games.zombie_town.rules.phases.locations import check_location
from tutor.games.zombie_town.rules.phases.move import Relocate
from tutor.games.zombie_town.rules.phases.setup import ChooseCharacter
from tutor.games.zombie_town.rules.phases.skills import SKILLED, no_such_skill
from tutor.games.zombie_town.rules.phases.survival import check_playable
from tutor.games.zombie_town.rules.state import Town

_PHASE_OF = {
    "steal": "draw", "play": "survival", "skill": "survival", "use": "survival",
    "deal": "move", "place": "move", "discard": "discard",
}  # fmt: skip


def objection(town: Town, move: Move) -> Record:
    if not town.stack:
        return record("winning", "game-over", who=town.winners[0])
    decision = town.stack[-1] if isinstance(town.stack[-1], Decision) else None
    asked = decision.asked(town) if decision else ()
    if isinstance(decision, ChooseCharacter):
        return record("setup", "choose-first" if move.seat in asked else "others-choosing", others=asked)
    if refusal := _never_for_this_seat(town, move, decision) or _too_late(town, move, decision):
        return refusal
    if decision and move.seat in asked and not decision.optional(town):
        return _owed(town, decision)
    if asked and move.seat not in asked:
        return record("turn-order", "waiting-for", vague=not isinstance(decision, SpeakerChoice), others=asked)
    if move.seat != town.turn or move.verb not in _PHASE_OF:
        return record(
            "turn-order", "not-your-turn" if move.seat != town.turn else "nothing-to-pass", vague=True, who=town.turn
        )
    return record(f"{_PHASE_OF[move.verb]}-phase", f"{move.verb}-later", see=["turn-order"], vague=True)


def _never_for_this_seat(town: Town, move: Move, decision: Decision[Town] | None) -> Record | None:
    player = town.players[move.seat]
    if not player.character:
        return record("setup", "choose-first", vague=True)
    if move.verb == "choose":
        return record("setup", "already-chosen", role=player.character)
    if not player.life and move.verb == "deal" and town.rulings["dead-turns"] == "off":
        return record("dead-turns", "no-dead-turns", see=["death", "turn-order"])
    is_dealing = isinstance(decision, Deal) and decision.dealer == move.seat
    if not player.life and move.verb != "deal" and not (move.verb == PASS and is_dealing):
        return record("death", "you-are-out", see=["turn-order"])
    if move.verb == "steal" and player.character != "reporter":
        return record("reporter", "not-the-reporter", role=player.character)
    if move.verb == "skill" and player.character not in SKILLED:
        return no_such_skill(player.character)
    if move.verb == "send" and isinstance(decision, SpeakerChoice):
        return record("town-speaker", "already-sent" if player.zombies else "nothing-to-send")
    if move.verb == "send":
        return record("town-speaker", "no-speaker", see=["turn-order"])
    return None


def _too_late(town: Town, move: Move, decision: Decision[Town] | None) -> Record | None:
    player = town.active
    if move.seat != town.turn or not player.life or move.verb not in _PHASE_OF:
        return None
    if move.verb == "use" and town.phase not in ("draw", "hiding") and (refusal := check_location(town, move)):
        return refusal
    if move.verb == "deal" and (isinstance(decision, Relocate) or town.phase == "discard"):
        key = "already-dealt" if player.zombies_in_hand else "no-zombie-in-hand"
        return record("deal-zombies", key, see=["move-phase", "turn-order"])
    if move.verb == "discard" and town.phase == "discard" and len(player.hand) <= hand_limit(town):
        return limit_record(town, "hand-limit", "no-need-to-discard")
    if move.verb == "place" and town.location_status == "new":
        return record("place-location", "already-placed", see=["turn-order"], card=player.location or ())
    last_phase = "move" if move.verb == "use" else _PHASE_OF[move.verb]
    if PHASES.index(town.phase) <= PHASES.index(last_phase):
        return None
    if move.verb == "play" and (refusal := check_playable(town, move)):
        return refusal
    rule = {"steal": "reporter", "use": "use-location", "place": "place-location"}.get(move.verb, "survival-phase")
    return record(rule, f"{move.verb}-too-late", see=["turn-order"])


def _owed(town: Town, decision: Decision[Town]) -> Record:
    if isinstance(decision, Deal):
        compelled_by = "dealing" if decision.occasion == "move-phase" else decision.occasion
        return record(
            "deal-zombies", "deal-first", see=[compelled_by, "turn-order"], cards=tuple(decision.zombies(town))
        )
    if isinstance(decision, DiscardOne):
        return limit_record(town, "hand-limit", "discard-first")
    rule = {ReporterSteals: "reporter", GrocerDiscards: "grocer", SpeakerChoice: "town-speaker"}[type(decision)]
    return record(rule, f"{rule}-first", see=["turn-order"])
