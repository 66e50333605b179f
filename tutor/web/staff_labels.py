"""The labels that only teachers and translators meet. They are apart so that a learner's pieces do not count them."""

from collections.abc import Mapping

from tutor.i18n import Words, msg, msg_in

STAFF_LABELS: Mapping[str, Words] = {
    "typed_ahead": msg("For the next message"),
    "connected": msg_in("a pupil", "here"),
    "stuck": msg_in("a pupil", "stuck"),
    "playing": msg_in("a pupil", "playing"),
    "expected": msg_in("a pupil", "not joined"),
    "covered": msg("a bot plays"),
    "waited_for": msg("The table is waiting for them"),
    "leading": msg("In the lead"),
    "specimen": msg("The page as a learner sees it"),
}
