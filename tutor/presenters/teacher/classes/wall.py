"""Who is on which step, who has finished, and who is stuck or playing."""

from collections.abc import Collection

from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.reports.activity import EXIT_CHECK
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Pupil, roll_of
from tutor.i18n import Words, msg
from tutor.presenters.pages.blocks import Desk, Paragraph, Wall


def wall(
    report: Report,
    connected: Collection[str],
    expected: Collection[Pupil] = (),
    tables: Tables | None = None,
    freed_at: float = 0.0,
    *,
    is_stale: bool = False,
) -> Wall | Paragraph:
    """`is_stale`: work is paused or cannot be saved, so one who is busy would seem not to have moved."""
    if not report.pupils:
        return Paragraph(msg("Nobody has joined yet."))
    sent = report.assigned
    task = sent.title if sent else EXIT_CHECK if report.exit_check_sent else ""
    reached = {pupil for pupil in report.pupils if task and report.was_sent(pupil)}

    def desk_of(pupil: Pupil) -> Desk:
        is_connected = pupil.id in connected
        if tables and (table := tables.table_of(pupil.id)):
            return Desk(
                pupil.name,
                "playing" if is_connected else "away",
                False,
                None,
                msg("Table {number}", number=table.number),
            )
        if pupil in expected:
            return Desk(pupil.name, "expected", False, None, "")
        material, step, is_stuck = report.whereabouts(pupil, freed_at)
        title = material.title if material else report.doing(pupil)
        is_playing, is_stuck = report.is_playing(pupil), is_stuck and not is_stale
        return Desk(
            name=pupil.name,
            presence="away" if not is_connected else "playing" if is_playing else "stuck" if is_stuck else "connected",
            has_finished=pupil in reached and (report.has_finished(pupil, sent) if sent else report.has_sat(pupil)),
            step=(step, len(material.scenario.steps)) if material and step else None,
            title="" if pupil in reached and title == task else title,
        )

    desks = [*map(desk_of, report.pupils)]
    stuck = [pupil for pupil, desk in zip(report.pupils, desks, strict=True) if desk.presence == "stuck"]
    notes: list[Words] = [msg("Stuck: {pupils}", pupils=roll_of(stuck))] if stuck else []
    if task and not tables and (count := sum(pupil in reached or pupil.id in connected for pupil in report.pupils)):
        done = sum(desk.has_finished for desk in desks)
        notes.append(msg("{title}: {done} of {count} have finished.", title=task, done=done, count=count))
    return Wall(desks, notes)
