"""Files made to be as slow or as large to read as they can be."""

from tests.support import run, town

K = 1000
STEP = town(you="A") + '[[step]]\nsay = "Go"\n'
PO = 'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural={};\\n"\n\n'
#: Each makes the text of a file. Its name says what kind.
OVERSIZED = {
    "huge.table": lambda: "#" * 5000 * K,
    "nested-lists.table": lambda: "game = " + "[" * 200 * K,
    "nested-tables.table": lambda: "game = " + "{a=" * 100 * K,
    "dotted-key.table": lambda: "a." * 200 * K + "a = 1",
    "open-quotes.table": lambda: '"""\\' * 100 * K,
    "long-number.table": lambda: town().replace("phase", "seed = " + "9" * 100 * K + "\nphase"),
    "many-moves.table": lambda: town(moves=["A done"] * 11 * K),
    "many-bad-moves.table": lambda: town(moves=["A play x"] * 9 * K),
    "long-move.table": lambda: town(moves=["A play" + " bat" * 100 * K]),
    "long-word.table": lambda: town(moves=["A play " + "x" * 400 * K]),
    "many-cards.table": lambda: town({"hand": ["bat"] * 2 * K}),
    "many-seats.table": lambda: town() + "[[seat]]\n" * 5 * K,
    "many-steps.toml": lambda: STEP + '[[step]]\nsay = "Go"\nturns = 50\n' * 5 * K,
    "long-text.toml": lambda: STEP.replace("Go", "Go " * 100 * K),
    "huge.md": lambda: "Go.\n\n" * 10 * K,
    "long-paragraph.md": lambda: "[" * 30 * K,
    "brackets.md": lambda: ("[" * 2900 + "\n\n") * 2 + "[a](rule:x)",
    "bad-links.md": lambda: "[a](rule:x)\n\n" * 2 * K,
    "many-examples.md": lambda: "```example\nseat = 1\n```\n" * K,
    "huge.po": lambda: "#" * 5000 * K,
    "plural-rule.po": lambda: PO.format("(" * 200 * K),
    "open-quote.po": lambda: PO.format(0) + 'msgid "' + '\\"' * 400 * K,
    "broken-entries.po": lambda: PO.format(0) + "msgid x\nmsgstr y\n" * 10 * K,
    "brackets.po": lambda: PO.format(0) + 'msgid "[a](rule:bite)"\nmsgstr "' + "[a](" * 100 * K + '"\n',
    "placeholders.po": lambda: PO.format(0) + 'msgid "a"\nmsgstr "' + "".join(f"{{a{n}}}" for n in range(50 * K)) + '"',
}


def run_on(name, folder):
    """The exit status, all that was printed, and the file."""
    file, command = folder / name, ["check", "--pack", folder]
    if file.suffix == ".table":
        command = ["explain", file]
    elif file.suffix == ".po":
        (folder / "one.md").write_text("# a\n\n[a](rule:bite)\n", "utf-8")
        file, command = folder / "locale/ja/LC_MESSAGES/pack.po", ["locale", "check", "--pack", folder]
        file.parent.mkdir(parents=True)
    file.write_text(OVERSIZED[name](), "utf-8")
    status, out, err = run(*command)
    return status, out + err, file
