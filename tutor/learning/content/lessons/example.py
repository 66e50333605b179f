"""A worked example: a position, and what the engine makes of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.engine.records import Record, fired, seen_by
from tutor.engine.viewers import ALL_SECRETS
from tutor.files.reading import Reader
from tutor.files.source import Source
from tutor.i18n import Words, msg
from tutor.tables.expect import read_rules
from tutor.tables.playing import play_table
from tutor.tables.table_file import TableFile, read_table
from tutor.wording.cast import shown_names
from tutor.wording.narrator import Narrator
from tutor.wording.position import position_words
from tutor.wording.rulebook import rulebook


class Example(NamedTuple):
    #: The position, a line for each seat or pile, each line in parts.
    setting: Sequence[Sequence[Words]]
    #: What happened, and why.
    events: Sequence[tuple[Words, Words]]
    #: The position before the moves, with every secret shown. None for a new game, which has only names.
    view: Any
    narrator: Narrator
    #: The lines of the setting that are about no seat, and so are not on a drawn table.
    unseen: Sequence[Sequence[Words]]


def read_example(
    game_id: str, text: str, rules: list[str], house_rules: Sequence[tuple[str, str]] = (), *, translated: bool
) -> Example:
    """`text` is a table file less its game. Only the records that fire `rules` are told, if any are given."""
    source = Source("", text)
    source.data.setdefault("game", game_id)
    reader = Reader(source)
    table, _ = read_table(reader, house_rules)
    rules = read_rules(reader, table.game, (), rules)
    reader.finish()
    match, refusal = play_table(table)
    records: list[Record] = [*seen_by(match.log, ALL_SECRETS), *([refusal.record] if refusal else [])]
    narrator = Narrator(table.game.id, shown_names(table.position.names) if translated else table.position.names)
    for rule in set(rules) - fired(records):
        reader.complain((), msg('The rule "{rule}" does not fire here.', rule=rule))
    if refusal and rules and not set(rules) & set(refusal.record.rules):
        reader.complain(("moves", refusal.number - 1), narrator.in_full(refusal.record))
    reader.finish()
    told = [entry for entry in records if (set(entry.rules) & set(rules) if rules else not entry.quiet)]
    readings, seats, piles = _setting(table, narrator)
    return Example(
        [*readings, *seats, *piles],
        [(narrator.text(entry), narrator.because(entry)) for entry in told],
        None if table.position.is_new_game else table.game.view(table.start().state, ALL_SECRETS),
        narrator,
        [*readings, *piles],
    )


def _setting(table: TableFile, narrator: Narrator) -> tuple[list[list[Words]], ...]:
    """The lines for the house rules, for the seats and for the piles. Only what the author wrote."""
    position, rules = table.position, rulebook(table.game.id)
    readings: list[list[Words]] = [
        [msg("At this table: {reading}", reading=rules[switch].readings[value])]
        for switch, value in position.rulings.items()
    ]
    piles = {key: value for key, value in position.values.items() if isinstance(value, list)}
    words = position_words(table.game, narrator, {**piles, "seat": position.seats}, bare_roles=True)
    return (
        readings,
        [list(narrator.names)] if position.is_new_game else words.seats,
        [words.shared] if words.shared else [],
    )
