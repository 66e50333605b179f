"""`tabletop-tutor rule`."""

import gc
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.cli.common import AddArgument, add_json_flag, game_named, print_json
from tutor.i18n import Listing, Translator, msg

if TYPE_CHECKING:
    from tutor.wording.rulebook import Rule

TAKES_PACK = True


def add_arguments(add: AddArgument) -> None:
    add("operands", nargs="*", metavar="QUERY", help=msg("what to look for"))
    add("--game", metavar="ID", help=msg("look in this game only"))
    add_json_flag(add)


def run(options: Namespace) -> int:
    # All that it builds is needed to the end, so looking for garbage would only cost time.
    gc.disable()
    try:
        return _look_up(options)
    finally:
        # This makes it all old, or the next allocation would have it looked through.
        gc.freeze()
        gc.unfreeze()
        gc.enable()


def _look_up(options: Namespace) -> int:
    from tutor.games import game_ids
    from tutor.learning.search.answers import TableContext
    from tutor.learning.search.lookup import look_up

    say, query = options.say, " ".join(options.operands).strip()
    rulings = _house_rules(options.pack) if options.pack else {}
    games = [game_named(options.game)] if options.game else game_ids()
    rules, answer, others = look_up(query, games, table=TableContext(rulings))
    if options.json:
        entries = [_as_data(rule, say) for rule in rules]
        if answer:
            entries[0]["answer"] = {"question": say(answer.question), "text": say(answer.text), "yes": answer.yes}
            entries[0]["answer"] |= {} if answer.basis == "rules" else {"basis": answer.basis}
        print_json(entries)
    elif not rules:
        print(say(msg("No rule seems to be about that. For the index, run: tabletop-tutor rule")))
    elif query:
        if answer:
            print(say(answer.question), say(answer.text), sep="\n", end="\n\n")
        _print_entry(rules[0], say)
        if rules[1:]:
            print(f"\n{say(msg('Other matches'))}")
        _print_index(rules[1:5], say)
        if others:
            print(f"\n{say(msg('Similar questions'))}")
        for other in others:
            print(f"  {say(other.question)}\n    {say(other.text)}")
    else:
        _print_index(rules, say)
    return 0


def _house_rules(pack: Path) -> Mapping[str, str]:
    from tutor.learning.content.pack import Pack

    return Pack(pack).rulings


def _as_data(rule: "Rule", say: Translator) -> dict[str, Any]:
    return {
        "id": rule.full_id,
        "see": [],
        "game": rule.game,
        "title": say(rule.title),
        "text": say(rule.text),
        "status": rule.status,
        "rulings": [{"text": say(ruling.text), "reason": say(ruling.reason)} for ruling in rule.rulings],
        "reason": rule.reason and say(rule.reason),
        "readings": {value: say(meaning) for value, meaning in rule.readings.items()},
    }


def _print_index(rules: "list[Rule]", say: Translator) -> None:
    for rule in rules:
        print(f"  {rule.full_id:<34}{say(rule.title)}")


def _print_entry(rule: "Rule", say: Translator) -> None:
    from tutor.learning.content.rule_entry import Section, entry_sections
    from tutor.learning.play.scenarios.practice_links import taught_by
    from tutor.wording.rulebook import rulebook

    taught = taught_by(rule.game, rule.id)
    sections = list(entry_sections(rule, taught.example if taught else ""))
    sections.append(
        Section(msg("Related rules"), [Listing([rulebook(rule.game)[other].title for other in rule.related])])
    )
    if taught:
        sections.append(Section(msg("Practise it in the app"), [taught.material.title]))
    print(f"{say(rule.title)}  ({rule.full_id})")
    for heading, paragraphs in sections:
        print(f"\n{say(heading)}", *(f"  {say(paragraph)}" for paragraph in paragraphs), sep="\n")
