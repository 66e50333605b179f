"""A round up to the vote: the deal, the Rooster, the night and the hiding."""

from tutor.engine.jobs.hosting import Cue, Point, Script, button, seat_choices
from tutor.engine.moves import SEATS
from tutor.engine.records import names, phrase
from tutor.games.animals_night.hosting.table import RealFarm
from tutor.games.animals_night.rules.animals import CENTER, WAKERS, is_farm_animal
from tutor.games.animals_night.rules.phases.night import night_script
from tutor.games.animals_night.rules.phases.powers import OwlMayPeek

#: In seconds, after each line of the night. They are the same whoever holds what.
PAUSES = (4, 8, 4, 5, 1)
#: The lines after which people move with their eyes shut.
COVERED = (1, 2)


def evening(table: RealFarm) -> Script[None]:
    owl = table.powers_among([OwlMayPeek()])
    deal = [
        Point(phrase("host-deal-center", count=len(CENTER)), "card-back", phrase("host-deal-center-why")),
        Point(phrase("host-deal-rest"), "wolf", phrase("host-deal-rest-why")),
        Point(phrase("host-rooster-shows"), "rooster", phrase("host-rooster-shows-why")),
    ]
    title = phrase("host-who-is-rooster")
    table.rooster = who = SEATS[
        int((yield table.prompt("rooster", "rooster", title, deal, seat_choices(table.seats), is_entry=True)))
    ]
    placing = [Point(phrase("host-place-center"), "farm", phrase("host-place-how")), *owl]
    yield table.prompt(
        "rooster", "center", phrase("host-look-at-center", who=who), placing, pictures=["rooster"], drawing="turn-card"
    )

    wakers = [animal for animal in WAKERS if animal in table.roster]
    pictures = (["night-phase"], wakers, wakers, ["wolf"], ["rooster"])
    cues = [
        Cue(line.words, seconds, shown, at in COVERED)
        for at, (line, seconds, shown) in enumerate(zip(night_script(table.roster), PAUSES, pictures, strict=True))
    ]
    stompers = [animal for animal in dict.fromkeys(table.roster) if is_farm_animal(animal)]
    night = [
        Point(phrase("host-night-eyes", who=who), "night-phase"),
        Point(phrase("host-night-wakers", roles=names(wakers)), "wolf", phrase("host-night-wakers-why")),
        Point(
            phrase("host-night-stomp", roles=names(stompers)),
            "farm",
            more=phrase("host-night-stomp-why"),
        ),
    ]
    yield table.prompt(
        "night", "night", phrase("host-night"), night, [button("next", "host-night-over")], cues=cues, is_dark=True
    )

    hiding = [
        Point(phrase("host-cover-cards"), "hide-phase"),
        Point(phrase("host-hide-in-order", others=table.from_rooster), "card-back", phrase("host-hide-how")),
        *owl,
        Point(phrase("host-show-places", who=who), "forest"),
    ]
    yield table.prompt("hide", "hide", phrase("host-hide"), hiding, drawing="turn-under-hands")
