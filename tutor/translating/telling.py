"""What the menus and the command line both say of an export or an import."""

from tutor.i18n import Listing, Words, msg
from tutor.translating.sharing import Imported

NOTHING_TO_HAND_IN = msg("Nothing has been translated or changed here yet, so there is nothing to hand in.")


def how_many(count: int) -> Words:
    return msg("Translations in it: {count}.", count=count)


def told_of(result: Imported, *, with_folders: bool = True) -> tuple[list[Words], list[list[Words]]]:
    """The summary, and the lines for each thing that was not simply taken."""
    summary: list[Words] = [
        msg("Translations taken: {count}. Conflicts: {number}.", count=result.taken, number=len(result.conflicts))
    ]
    if result.credits:
        summary.append(msg("Credited to {names}.", names=Listing(result.credits)))
    details: list[list[Words]] = [
        [msg("{file} is not one of these catalogues, so it was left out.", file=name)] for name in result.strangers
    ]
    details += [result.troubles] * bool(result.troubles)
    details += [
        [
            msg(
                '{file}: there are two translations of "{text}"',
                file=str(each.path) if with_folders else each.path.name,
                text=each.source,
            ),
            msg("In the catalogue now: {text}", text=each.kept),
            msg("Kept as a comment: {text}", text=each.other),
        ]
        for each in result.conflicts
    ]
    return summary, details
