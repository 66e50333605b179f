"""Who is on which step, who has finished, and who is stuck or playing."""

from collections.abc import Collection

from tutor.classroom.period.tables.tables import Tables
from tutor.classroom.reports.report import Report
from tutor.classroom.roster import Pupil, roll_of
from tutor.i18n import Words, msg
from tutor.learning.content.course import Material
from tutor.presenters.pages.blocks import Desk, Paragraph, Wall


def wall(
    report: Report,
    connected: Collection[str],
    expected: Collection[Pupil] = (),
    tables: Tables | None = None,
    *,
    is_stale: bool = False,
) -> Wall | Paragraph:
    """`is_stale`: the disk is refusing work, so one who is busy would seem not to have moved."""
    if not report.pupils:
        return Paragraph(msg("Nobody has joined yet."))
    sent = report.assigned
    reached = {pupil for pupil in report.pupils if sent and report.was_sent(pupil)}

    def desk_of(pupil: Pupil) -> Desk:
        is_connected = pupil.id in connected
        if tables and (table := tables.table_of(pupil.id)):
            title = msg("Table {number}", number=table.number)
            return Desk(pupil.name, "playing" if is_connected else "away", False, None, title)
        if pupil in expected:
            return Desk(pupil.name, "expected", False, None, "")
        return _at_work(report, pupil, sent if pupil in reached else None, is_connected=is_connected, is_stale=is_stale)

    desks = [*map(desk_of, report.pupils)]
    stuck = [pupil for pupil, desk in zip(report.pupils, desks, strict=True) if desk.presence == "stuck"]
    notes: list[Words] = [msg("Stuck: {pupils}", pupils=roll_of(stuck))] if stuck else []
    if sent and not tables and (count := sum(pupil in reached or pupil.id in connected for pupil in report.pupils)):
        done = sum(desk.has_finished for desk in desks)
        notes.append(msg("{title}: {done} of {count} have finished.", title=sent.title, done=done, count=count))
    return Wall(desks, notes)


def _at_work(report: Report, pupil: Pupil, sent: Material | None, *, is_connected: bool, is_stale: bool) -> Desk:
    material, step, is_stuck = report.whereabouts(pupil)
    return Desk(
        name=pupil.name,
        presence="away" if not is_connected else "stuck" if is_stuck and not is_stale else "connected",
        has_finished=sent is not None and report.has_finished(pupil, sent),
        step=(step, len(material.scenario.steps)) if material and step else None,
        title=material.title if material and material != sent else "",
    )
