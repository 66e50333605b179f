"""Proves the lookup's written answers: each position must end as it expects, under every house rule."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from tutor.files.problems import InvalidFile, Problem
from tutor.files.reading import Reader, unknown
from tutor.files.source import Source
from tutor.games import load_game
from tutor.i18n import Words, msg
from tutor.i18n.catalogue import PLACEHOLDER
from tutor.learning.authoring.checks.proving import refused, unexpected
from tutor.learning.search.written.cases import BASES, Case, answer_to, case_of, fillings
from tutor.learning.search.written.entries import Entry, answer_files, entries, listed
from tutor.learning.search.written.positions import table_of
from tutor.tables.playing import play_table
from tutor.wording.narrator import Narrator
from tutor.wording.rulebook import rulebook

FORMAT = 1
_SHARED = ("rule", "says", "yes", "basis", "table")


def answer_problems(game_id: str, only: str = "") -> Iterator[tuple[Path, Problem]]:
    """`only` is a part of the names of the files to check."""
    for path in (path for path in answer_files(game_id) if only in path.stem):
        try:
            reader = Reader(Source.read(path))
            top = reader.table((), reader.source.data, ("format", "answer", "table"))
            reader.require_format(top.get("format", FORMAT), FORMAT)
            for name in top.get("answer", {}):
                entry = entries(game_id).get(name)
                if entry is None or entry.path != path:
                    reader.complain(("answer", name), msg("This key is given twice. Remove one."))
                elif _is_well_formed(reader, entry) and (problem := next(_disproofs(entry), None)):
                    reader.complain(("answer", name), problem)
            reader.finish()
        except InvalidFile as error:
            yield from ((path, problem) for problem in error.problems)


def _is_well_formed(reader: Reader, entry: Entry) -> bool:
    path, before = ("answer", entry.id), len(reader.problems)
    data = reader.table(path, entry.data, (*_SHARED, "asks", "ways", "slots", "case"))
    for key in sorted({"rule", "asks", "says"} - set(data)):
        reader.complain(path, msg('This answer needs "{key}".', key=key))
    choices = {**load_game(entry.game).switches, **entry.slots}
    for case in data.get("case", ()):
        for key, wanted in reader.table(path, case.get("if"), choices).items():
            for value in (value for value in listed(wanted) if value not in choices[key]):
                reader.complain(path, unknown(value, choices[key]))
        reader.table(path, case, (*_SHARED, "if", "skip"))
    for name in sorted(set(entry.slots) - set(PLACEHOLDER.findall(entry.asks.source.replace("{at_", "{")))):
        reader.complain(path, msg('This answer needs "{key}".', key=f"{{{name}}}"))
    return len(reader.problems) == before


def _disproofs(entry: Entry) -> Iterator[Words]:
    """Every filling is played by the usual rules, and one for each thing that the entry can say by each house rule."""
    switches = load_game(entry.game).switches
    houses = [{switch: value} for switch, values in switches.items() for value in values[1:]]
    tried = set()
    for slots in fillings(entry):
        usual = case_of(entry, slots, {})
        is_new = (said := usual and usual.says) not in tried
        tried.add(said)
        for rulings in ({}, *houses) if is_new else ({},):
            if case := case_of(entry, slots, rulings) if rulings else usual:
                given = ", ".join(f"{key} = {value}" for key, value in (slots | rulings).items())
                for problem in _case_problems(entry, case, slots, rulings):
                    yield msg("{place}: {problem}", place=given, problem=problem) if given else problem


def _case_problems(entry: Entry, case: Case, slots: Mapping[str, str], rulings: Mapping[str, str]) -> Iterator[Words]:
    for value, known in ((case.rule, rulebook(entry.game)), (case.basis, BASES)):
        if value not in known:
            yield unknown(value, list(known))
    try:
        answer_to(entry.game, entry.id, slots, rulings)
        if not case.layers:
            return
        table, expectation = table_of(entry.game, case, rulings)
    except KeyError as error:
        yield unknown(str(error.args[0]), list(case.facts))
    except InvalidFile as error:
        yield from error.problems
    else:
        if not expectation.checks:
            yield msg('This answer needs "{key}".', key="expect")
        match, refusal = play_table(table)
        narrator = Narrator(entry.game, table.position.names)
        if refusal and not expectation.wants_refusal:
            yield refused(refusal, narrator)
        yield from (unexpected(miss, narrator) for miss in expectation.misses(match, match.log, refusal))
