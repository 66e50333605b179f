"""The player aid as HTML, for the app's own page and for paper."""

from collections.abc import Sequence

from markupsafe import Markup

from tutor.classroom.printing.rendering import STYLES, render
from tutor.i18n import msg
from tutor.wording.aid import Aid
from tutor.wording.pictures import picture

_WORDS = {"aid": msg("Player aid"), "yes": msg("Kills it"), "no": msg("Does not kill it")}


def _drawn(aid: Aid, languages: Sequence[str], shown: str) -> Markup:
    return Markup(render("aid.html", languages, aid=aid, shown=shown, picture=picture, words=_WORDS))


def sides(aid: Aid, languages: Sequence[str], shown: str = "") -> Markup:
    """One side of A4 for each language."""
    return Markup().join(_drawn(aid, [language], shown) for language in languages)


def on_a_screen(aid: Aid, languages: Sequence[str]) -> Markup:
    """Two languages are read together, and printed apart."""
    if len(languages) == 1:
        return sides(aid, languages)
    return _drawn(aid, languages, "on-screen") + sides(aid, languages, "on-paper")


def styles() -> Markup:
    return Markup((STYLES / "aid.css").read_text("utf-8"))


def aid_page(aid: Aid, languages: Sequence[str]) -> str:
    return render("aid_page.html", languages, title=aid.title, styles=styles(), sides=sides(aid, languages))
