"""The live grid: who is on which step, who has finished, and who is stuck."""

from collections.abc import Collection

from tutor.classroom.report import Report
from tutor.i18n import Listing, Words, msg
from tutor.ui.drawing import EMPTY, MUTED, Block, fit, flow, styled
from tutor.ui.voice import Voice

NARROWEST, WIDEST = 18, 50


def grid(report: Report, online: Collection[str], voice: Voice, width: int, height: int) -> Block:
    if not report.pupils:
        return [voice.paragraph(msg("Nobody has joined yet."))]
    voice, sent, columns = voice.alone, report.assigned, -(-len(report.pupils) // max(height - 5, 1))
    room = max(NARROWEST, min(width // columns - 1, WIDEST))
    finished = [pupil for pupil in report.pupils if sent and report.has_finished(pupil, sent)]
    cells, stuck_pupils = [], []
    for pupil in report.pupils:
        unit, step, stuck = report.whereabouts(pupil)
        mark, style = ("●", "") if pupil.id in online else ("○", MUTED)
        if stuck and pupil.id in online:
            mark, style = "!", "bold reverse $text-error"
            stuck_pupils.append(pupil.name)
        place = [
            "✓" * (pupil in finished),
            f"{step}/{len(unit.scenario.steps)}" if unit and step else "",
            voice.label(unit.title) if unit and unit != sent else "",
        ]
        name = styled(f"{mark} {voice.label(pupil.name)}", style or "bold").truncate(room - 9, ellipsis=True)
        cells.append([fit(name + "  " + " ".join(filter(None, place)), room)])
    notes: list[Words] = [msg("Stuck: {pupils}", pupils=Listing(stuck_pupils))] if stuck_pupils else []
    if sent:
        notes.append(
            msg("{title}: {done} of {count} have finished.", title=sent.title, done=len(finished), count=len(cells))
        )
    legend = msg("● connected  ○ away  ! stuck  ✓ finished  3/9 step 3 of 9")
    return [styled(voice.label(legend), MUTED), EMPTY, *flow(cells, width), EMPTY, *map(voice.paragraph, notes)]
