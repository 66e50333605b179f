"""The player aid's numbers and its grid, worked out from the cards."""

from collections.abc import Mapping

from tutor.engine.jobs.teaching import AidFacts
from tutor.engine.records import Fact, names
from tutor.games.zombie_town.rules.cards import BOX, CARDS, CHARACTERS, SEED, WEAPON_KINDS, ZOMBIES, printed_life


def _figures(about: str, rulings: Mapping[str, str]) -> Mapping[str, Fact]:
    if character := CHARACTERS.get(about):
        return {"life": printed_life(about, rulings), "draws": character.draws, "keeps": SEED["grocer-keeps"]}
    if about in WEAPON_KINDS:
        cards = [(name, card) for name, card in CARDS.items() if card.kind == about and card.type != "item"]
        return {"cards": tuple((name, card.kills) if card.kills else (name,) for name, card in cards)}
    fewest, most = SEED["players"]
    return {
        "fewest": fewest, "most": most, "offered": SEED["characters-offered"], "drawn": SEED["cards-drawn"],
        "deck": len(BOX), "infectious": names(zombie for zombie in ZOMBIES if CARDS[zombie].infects),
    }  # fmt: skip


AID = AidFacts(
    _figures, grid={zombie: {kind: kind not in CARDS[zombie].resists for kind in WEAPON_KINDS} for zombie in ZOMBIES}
)
