"""Reference tables, worked out from the cards."""

from tutor.engine.jobs.teaching import Chart
from tutor.engine.records import names, phrase
from tutor.games.zombie_town.rules.cards import CARDS, CHARACTERS, WEAPON_KINDS, ZOMBIES

CHARTS = {
    "card-icons": Chart(
        ("mark", "meaning"),
        [
            *((kind, phrase("circle-kills", kind=kind)) for kind in WEAPON_KINDS if kind != "explosive"),
            ("explosive", phrase("explosives-kill")),
            (phrase("infection"), phrase("mark-infects")),
            (phrase("test-tube"), phrase("tube-is-life")),
        ],
    ),
    "who-kills-what": Chart(
        ("zombies", "copies", *WEAPON_KINDS, "ignored-by"),
        [
            (
                zombie,
                CARDS[zombie].copies,
                *(kind not in CARDS[zombie].resists for kind in WEAPON_KINDS),
                names(name for name, character in CHARACTERS.items() if zombie in character.ignores),
            )
            for zombie in ZOMBIES
        ],
    ),
    "weapon-strengths": Chart(
        ("weapons", "kind", "kills", "copies"),
        [
            (name, card.kind, card.kills, card.copies)
            for name, card in CARDS.items()
            if card.type == "weapon" and card.kills
        ],
    ),
}
