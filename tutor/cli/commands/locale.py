"""`tabletop-tutor locale`."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tutor.cli.commands.locale_pieces import add_piece_arguments, list_messages, list_pieces, tell_standing
from tutor.cli.commands.locale_readings import add_settle_flag, settle_readings
from tutor.cli.commands.locale_sharing import add_sharing_arguments, export, merge_in
from tutor.cli.common import AddArgument, UsageError, add_json_flag, pack_of, print_json
from tutor.cli.launch import launch
from tutor.files.problems import InvalidFile, Problem
from tutor.files.reading import unknown
from tutor.folders import IS_CHECKOUT
from tutor.i18n import SOURCE_LANGUAGE, Lines, Listing, Words, match_language, msg, shipped_languages
from tutor.i18n.catalogue import catalogue_paths
from tutor.i18n.languages import languages_in, locale_folders
from tutor.translating.catalogues import Sources, by_domain, set_fallback, update
from tutor.translating.checks import findings, progress
from tutor.translating.chinese import SIMPLIFIED
from tutor.translating.extract import all_messages, pack_messages
from tutor.translating.po_catalog import read_catalog
from tutor.translating.simplified import corrections, regenerate
from tutor.translating.starting import IS_THE_SOURCE, folder_for, not_a_code, usual_fallback

TAKES_PACK = OPENS_APP = True


def add_arguments(add: AddArgument) -> None:
    add(
        "action",
        choices=[*_RUNNERS, "readings"],
        help=msg("convert remakes the Simplified Chinese from the Traditional"),
    )
    add("operands", nargs="*", metavar="CODE", help=msg("a language, such as ja or pt_BR; default: all"))
    add("--fallback", metavar="CODE", help=msg("for add: the language to show where yours has no translation yet"))
    add_piece_arguments(add)
    add_sharing_arguments(add)
    add_settle_flag(add)
    add_json_flag(add)


def run(options: Namespace) -> int:
    if options.action == "readings":
        return settle_readings(options)
    if options.action in ("add", "preview", "export") and len(options.operands) != 1:
        example = _command(options, f"{options.action} ja")
        raise UsageError(msg("Name one language, as in: {example}", example=example))
    if options.action == "import" and len(options.operands) != 1:
        raise UsageError(msg("Name one zip, as in: {example}", example=_command(options, "import ja.zip")))
    needs_folder = options.action in ("add", "update", "convert", "export", "import")
    if needs_folder and not (IS_CHECKOUT or options.locale_dir or options.pack):
        raise UsageError(msg("Say which folder your catalogues are in, with --locale-dir."))
    if options.piece or options.pieces:
        if options.action != "status" or len(options.operands) != 1 or options.pack:
            example = _command(options, "status ja --pieces").partition(" --pack")[0]
            raise UsageError(msg("Pieces are the app's own, in one language, as in: {example}", example=example))
        return (list_messages if options.piece else list_pieces)(options, _languages(options)[0])
    pack = pack_of(options)
    found = pack_messages(pack) if pack else all_messages()
    return int(_RUNNERS[options.action](options, by_domain(found)))


def _command(options: Namespace, words: str) -> str:
    """A command to suggest, which works on the same catalogues as this one."""
    folders = (("--locale-dir", options.locale_dir), ("--pack", options.pack))
    return " ".join([f"tabletop-tutor locale {words}", *(f'{flag} "{folder}"' for flag, folder in folders if folder)])


def _canonical(typed: str, known: Sequence[str]) -> str:
    if folder := folder_for(typed, known):
        return folder
    raise UsageError(not_a_code(typed))


def _languages(options: Namespace, *, writable: bool = False) -> list[str]:
    """Those named, or all. With `writable`, all is those that have a folder where the catalogues are being kept."""
    own = languages_in(options.pack / "locale" if options.pack else locale_folders()[0])
    known = own if options.pack else list(shipped_languages()[1:])
    named = [_canonical(code, known) for code in options.operands]
    for code in set(named) - set(known):
        start = msg("Start the language first: {example}", example=_command(options, f"add {code}"))
        raise UsageError(Lines([unknown(code, known) if known else "", start]))
    if writable and not (named or own):
        what = msg("There are no catalogues here. Name the folder that holds a folder for each language.")
        raise InvalidFile(str(options.pack or options.locale_dir), [Problem(what)])
    return named or (own if writable else known)


def _report_changes(options: Namespace, changed: list[Path], broken: list[Path]) -> int:
    say = options.say
    for path in changed:
        print(say(msg("Saved as {file}", file=str(path))))
    for path in broken:
        print(
            say(
                msg(
                    "{file} is broken, so it was left alone. See: {example}",
                    file=str(path),
                    example=_command(options, "check"),
                )
            )
        )
    if not changed and not broken:
        print(say(msg("Everything is up to date.")))
    return int(bool(broken))


def _fallback(options: Namespace, code: str) -> str | None:
    """The one to write down, if any."""
    if options.fallback is None:
        return None if options.pack else usual_fallback(code)
    if options.pack:
        raise UsageError(msg("A fallback belongs to the app's own catalogues. Leave out --pack."))
    if fallback := match_language(options.fallback):
        return fallback
    raise UsageError(unknown(options.fallback, shipped_languages()))


def _add(options: Namespace, sources: Sources) -> int:
    code = _canonical(options.operands[0], shipped_languages())
    if code == SOURCE_LANGUAGE and not options.pack:
        raise UsageError(IS_THE_SOURCE)
    fallback = _fallback(options, code)
    changed, broken = update(sources, code)
    status = _report_changes(options, changed + (set_fallback(code, fallback) if fallback else []), broken)
    next_step = msg(
        "Translate them in Poedit. To see your work: {example}", example=_command(options, f"preview {code}")
    )
    print(options.say(next_step))
    return status


def _update(options: Namespace, sources: Sources) -> int:
    results = [update(sources, code) for code in _languages(options, writable=True)]
    return _report_changes(
        options,
        [path for changed, _ in results for path in changed],
        [path for _, broken in results for path in broken],
    )


def _convert(options: Namespace, sources: Sources) -> int:
    paths = (catalogue_paths(SIMPLIFIED, domain)[0] for domain in sources)
    broken = [path for path in paths if path.is_file() and read_catalog(path)[1]]
    if broken:
        return _report_changes(options, [], broken)
    try:
        changed = regenerate(sources)
    except ImportError:
        what = msg(
            "Converting needs OpenCC, which has no ready-made build for Python 3.15 or for Windows on ARM. "
            "Use Python 3.14 or older on another kind of computer, or build it with: {example}",
            example="python -m pip install opencc",
        )
        raise UsageError(what) from None
    kept = corrections(sources)
    if changed or not kept:
        _report_changes(options, changed, [])
    if kept:
        print(options.say(msg("Entries left alone because they were changed by hand: {count}.", count=kept)))
    return 0


def _status(options: Namespace, sources: Sources) -> int:
    counts = {
        code: {domain: progress(code, domain, messages) for domain, messages in sorted(sources.items())}
        for code in _languages(options)
    }
    totals = {
        code: {key: sum(each[key] for each in domains.values()) for key in ("total", "translated", "fuzzy")}
        for code, domains in counts.items()
    }
    if options.json:
        print_json(totals)
        return 0
    for code, domains in counts.items():
        print(f"{options.say(code):<36}{options.say(_tally(totals[code]))}")
        for domain, each in domains.items() if totals[code]["translated"] < totals[code]["total"] else ():
            print(f"  {domain.partition(':')[0]:<34}{options.say(_tally(each))}")
        if not options.pack:
            is_whole = totals[code]["translated"] == totals[code]["total"]
            tell_standing(options, code, partial(_command, options), is_whole=is_whole)
        if any(each.is_error for each in findings(sources, code)):
            advice = msg(
                "Some of it has errors, and is not counted. See: {example}", example=_command(options, f"check {code}")
            )
            print(options.say(advice))
    return 0


def _tally(counts: dict[str, int]) -> Words:
    return msg(
        "{done} of {count} translated, {number} fuzzy",
        done=counts["translated"],
        count=counts["total"],
        number=counts["fuzzy"],
    )


def _check(options: Namespace, sources: Sources) -> int:
    codes = _languages(options, writable=True)
    found = [each for code in codes for each in findings(sources, code)]
    for each in sorted(found, key=lambda each: each.is_error):
        label = msg("error") if each.is_error else msg("warning")
        print(options.say(msg("{title}: {text}", title=label, text=InvalidFile(str(each.path), [each.problem]))))
    errors = sum(each.is_error for each in found)
    tally = msg("Errors: {count}. Warnings: {number}.", count=errors, number=len(found) - errors)
    print(options.say(msg("{title}: {text}", title=Listing(codes), text=tally)))
    return int(bool(errors))


def _preview(options: Namespace, sources: Sources) -> int:
    from tutor.presenters.translator.preview import open_preview

    (code,) = _languages(options)
    return launch(options, lambda session: open_preview(session, sources, code))


_RUNNERS: dict[str, Callable[[Namespace, Sources], int]] = {
    "add": _add,
    "update": _update,
    "status": _status,
    "check": _check,
    "preview": _preview,
    "convert": _convert,
    "export": lambda options, sources: export(options, sources, _languages(options)[0]),
    "import": merge_in,
}
