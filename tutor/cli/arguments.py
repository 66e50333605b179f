"""The command line, in the user's language."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from tutor.cli import launch
from tutor.files.problems import InvalidFile, Problem
from tutor.folders import usual_translations
from tutor.i18n import Listing, Translator, Words, match_language, msg, shipped_languages, system_language, translator
from tutor.i18n.catalogue import forget_catalogues
from tutor.i18n.languages import LOCALE_DIR, languages_in

COMMANDS = {
    "web": msg("Open the app in this computer's browser, with pictures."),
    "explain": msg("Play table files, and give the reason for everything that happens."),
    "rule": msg("Look a rule up by its id, its name or a question. With no query, list every rule."),
    "play": msg("Play a whole game against bots, or go on from a table file."),
    "invite": msg("Start a game that friends join on their own phones."),
    "host": msg("Host a game that you play with the real box."),
    "simulate": msg("Play many games between bots, and count the wins."),
    "check": msg("Prove every lesson and scenario by playing it."),
    "roster": msg("Read a class list from a spreadsheet."),
    "serve": msg("Start a class, which pupils join in their browsers."),
    "report": msg("Show how a class did, and which rules it gets wrong most."),
    "handout": msg("Make a page to print: a player aid, role cards, the host's script and a worksheet."),
    "site": msg("Build a website that needs no server. Building it needs Node.js and npm."),
    "locale": msg("Add, update, check, preview or hand in a translation."),
}


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, "")


class _Parser(argparse.ArgumentParser):
    """argparse's own headings and errors are English only, so ours stand in for them."""

    def __init__(self, say: Translator, command: str = "", **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=_Formatter, **options)
        self.say, self._command = say, command
        self._options = self.add_argument_group(say(msg("options")))
        self.add("-h", "--help", action="help", help=msg("show this help"))
        self.add("--lang", metavar="CODE", help=msg("the language, such as en or zh_Hant; en+zh shows both in the app"))
        self.add("--locale-dir", metavar="DIR", help=msg("a folder of catalogues that come before the shipped ones"))

    def add(self, *names: str, help: Words, **how: Any) -> None:
        self._options.add_argument(*names, help=self.say(help), **how)

    def add_shared_flags(self, *, takes_pack: bool = True, opens_app: bool = True) -> None:
        """They may come before the command or after it."""
        add = partial(self.add, default=argparse.SUPPRESS)
        if takes_pack:
            add(
                "--pack", type=Path, metavar="DIR", help=msg("a folder or zip of your own lessons, scenarios and units")
            )
        if opens_app:
            add("--theme", choices=("dark", "light"), type=str.lower, help=msg("the colours"))
        if opens_app and self._command != "web":
            add("--plain", action="store_true", help=msg("plain symbols, if boxes look crooked"))

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        if self._command:
            module = import_module(f"tutor.cli.commands.{self._command}")
            module.add_arguments(self.add)
            self.add_shared_flags(takes_pack=hasattr(module, "TAKES_PACK"), opens_app=hasattr(module, "OPENS_APP"))
            self.set_defaults(run=module.run)
        self._given = namespace or argparse.Namespace()
        return super().parse_known_args(args, self._given)

    def _get_values(self, action: argparse.Action, arg_strings: list[str]) -> Any:
        try:
            return super()._get_values(action, arg_strings)
        except argparse.ArgumentError:
            self.refuse(_not_understood(repr(arg_strings[0])))

    def error(self, message: str) -> NoReturn:
        """A wrong value has been refused by now, so something is missing, or a switch was given a value."""
        named = {"/".join(each.option_strings) or str(each.metavar or each.dest): each for each in self._actions}
        if name := getattr(sys.exception(), "argument_name", None):
            needs_value = msg("{argument} needs a value after it.", argument=name)
            self.refuse(_not_understood(f"{name}=…") if named[name].nargs == 0 else needs_value)
        required = {name: each.dest for name, each in named.items() if each.required and each.nargs != "*"}
        missing = [name for name, dest in required.items() if getattr(self._given, dest) is None]
        self.refuse(msg("{argument} is missing.", argument=", ".join(missing)))

    def refuse(self, why: Words) -> NoReturn:
        self.exit(2, f"{self.format_usage()}{self.say(why)}\n")


def _not_understood(typed: str) -> Words:
    return msg("{argument} is not understood. See --help.", argument=typed)


def _languages(codes: str) -> list[str | None]:
    return [match_language(code) for code in codes.split("+")][:2]


def _early_options(argv: Sequence[str]) -> argparse.Namespace:
    """The options that decide in which language the rest are explained."""
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?")
    early.add_argument("--locale-dir", nargs="?")
    return early.parse_known_args(argv)[0]


def _chosen_languages(typed: str | None) -> list[str]:
    """From --lang, else the saved choice, else the system's."""
    if typed and None not in (asked := _languages(typed)):
        return list(dict.fromkeys(filter(None, asked)))
    from tutor.learning.progress.store import peek_setting

    usual = list(filter(None, _languages(peek_setting("languages") or ""))) or [system_language()]
    if typed:
        what = msg(
            'There is no language "{typed}". Try {choices}.', typed=typed, choices=Listing(shipped_languages(), "or")
        )
        own = msg("For a translation of your own, add --locale-dir and its folder.")
        print(*map(translator(usual[0]), (what, own)), sep="\n", file=sys.stderr)
        raise SystemExit(2)
    return usual


def _usual_translations() -> Path | None:
    """What was translated from the menus, unless the environment names another folder."""
    return folder if not os.environ.get(LOCALE_DIR) and languages_in(folder := usual_translations()) else None


def parse(argv: Sequence[str]) -> argparse.Namespace:
    early = _early_options(argv)
    if folder := early.locale_dir or _usual_translations():
        os.environ[LOCALE_DIR] = str(Path(folder).resolve())
        forget_catalogues()
    languages = _chosen_languages(early.lang)
    say = translator(languages[0])
    about = msg("Learn a board game by playing it. With no command, this opens the app.")
    parser = _Parser(say, prog="tabletop-tutor", description=say(about))
    parser.add_shared_flags()
    parser.set_defaults(pack=None, theme=None, plain=None, run=launch.launch, languages=languages, say=say)
    commands = parser.add_subparsers(title=say(msg("commands")), metavar="COMMAND", prog=parser.prog)
    wants_help = any(word.startswith(("-h", "--help")) for word in argv)
    for name in (name for name in COMMANDS if wants_help or name in argv):
        commands.add_parser(name, say=say, command=name, help=say(COMMANDS[name]), description=say(COMMANDS[name]))
    _, extra = parser.parse_known_args(argv, options := argparse.Namespace())
    # argparse stops filling a list at the first option, but people put options anywhere.
    if extra and hasattr(options, "operands") and not any(word.startswith("-") for word in extra):
        options.operands += extra
    elif extra:
        parser.refuse(_not_understood(" ".join(extra)))
    options.locale_dir = os.environ.get(LOCALE_DIR)
    if (
        options.locale_dir
        and not Path(options.locale_dir).is_dir()
        and getattr(options, "action", "") not in ("add", "convert", "import")
    ):
        parser.exit(
            2, f"{say(InvalidFile(options.locale_dir, [Problem(msg('This is not a folder that can be read.'))]))}\n"
        )
    return options
