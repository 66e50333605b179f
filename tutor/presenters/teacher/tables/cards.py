"""A table in a few words, all of them fit for the projector."""

from tutor.classroom.period.tables.sight import Place, TableSight
from tutor.i18n import Words, msg
from tutor.presenters.pages.blocks import Player, TableCard
from tutor.presenters.pages.tiles import Action
from tutor.wording.hosting import HostNarrator


def title(number: int) -> Words:
    return msg("Table {number}", number=number)


def stage(table: TableSight) -> Words:
    if table.stage == "gathering":
        return msg("Sitting down")
    if table.stage == "finished":
        return msg("Time is up") if table.is_cut_short else msg("Finished")
    if table.has_rung:
        return msg("Last round")
    # The two games' rounds have different names in Chinese.
    return HostNarrator(table.party.game.id).filled("host-round", number=table.round)


def card(table: TableSight, show: Action) -> TableCard:
    players = [_player(table, each) for each in table.places]
    return TableCard(title(table.number), stage(table), table.stage == "finished", players, show)


def _player(table: TableSight, place: Place) -> Player:
    member, is_leading = place.member, place.member.called in table.leaders
    # A life of 0 before a character is chosen would look like being out.
    is_too_soon = table.round == 1 and place.is_awaited and not place.points
    score: Words = "" if place.points is None or is_too_soon else place.points
    if member.is_bot:
        return Player(member.called, score, "bot", is_leading)
    if member.is_away or place.is_covered:
        return Player(member.called, score, "away" if member.is_away else "covered", is_leading)
    if member.is_watching and not place.is_walking:
        return Player(member.called, msg("watching"), "", is_leading)
    return Player(member.called, score, "awaited" if place.is_awaited or place.is_walking else "", is_leading)
