"""What the browser's own parts of a page say. Templates hold no words."""

from collections.abc import Callable, Mapping

from tutor.i18n import Words, msg, msg_in, plural
from tutor.web.staff_labels import STAFF_LABELS

LABELS: Mapping[str, Words] = {
    "app": msg("Tabletop Tutor"),
    "close": msg("Close"),
    "pick": msg("Pick this one"),
    "try_anyway": msg("Try it anyway"),
    "why": msg("Why?"),
    "rule": msg("Read the rule"),
    "read_aloud": msg("Read aloud"),
    "voiceless": msg(
        "There is no voice for this language here, so nothing can be read aloud. "
        "Add one in the device's settings, or try another browser."
    ),
    "sound_on": msg("Sound: on"),
    "sound_off": msg("Sound: off"),
    "happened": msg("What happened"),
    "settings": msg("Game settings"),
    "more": msg("More"),
    "known": msg("What you know"),
    "table": msg("The table"),
    "host": msg("The host"),
    "offered": msg("Cards and choices"),
    "phases": msg("Phases"),
    "progress": msg("Progress"),
    "example": msg("Example"),
    "related": msg("Read more"),
    "unknown_role": msg("You cannot see this card."),
    "face_down": msg("You know this card, but it is still face down."),
    "chosen": msg("Has chosen"),
    "skip": msg("Go to the next thing to do"),
    "pickable": msg("You can pick this."),
    "refused": msg("You cannot pick this now."),
    "pointed": msg("The hint points here."),
    "turn": msg("It is this player's turn."),
    "awaited": msg("Still choosing"),
    "bot_plays": msg("away: bot"),
    "eaten": msg_in("an animal at dawn", "eaten"),
    "awake": msg("Eyes open"),
    "time_left": msg("Time left"),
    "winner": msg("Winner"),
    "earlier": msg("Previous"),
    "later": msg("Next"),
    "save": msg("Save"),
    "unsaved": msg("not saved"),
    "sign_out": msg("Sign out"),
    "signed_out": msg("You have signed out."),
    "cut": msg("Not connected. Your work is saved, and this page will come back by itself."),
    "lost": msg(
        "Your teacher's computer does not answer, so the class may be over. Your work is saved. "
        "If the class goes on, this page will come back by itself."
    ),
    "ended": msg("The class is over. Your work is saved."),
    "cut_unsaved": msg(
        "No connection: your latest work is not saved. Keep this page open, or copy what you typed somewhere safe."
    ),
    "ended_unsaved": msg("Class has ended, and your latest work may not be saved. Tell your teacher."),
    "closed": msg("This game has been closed."),
    "hurried": msg("That is too many taps at once. Wait a moment."),
    "away": msg_in("a pupil", "away"),
    "bot": msg("a bot"),
    "finished": msg("Finished"),
    "starting": msg("Getting ready. You can read meanwhile."),
    "tap_kept": msg("Nearly ready. It will open by itself."),
    "returning": msg("Going back to where you were…"),
    "cannot_start": msg("The game could not start. Reload, or try another device. You can still read."),
    "too_old": msg("To play, update this device (iPad or iPhone: iOS 16.4), or use another. You can still read."),
    "outdated": msg(
        "This device is too old, and pages may not work. Update it (iPad or iPhone: iOS 15), or use another."
    ),
    "welcome_back": msg("Welcome back! Getting your progress…"),
    "offline": msg("Ready to use with no network."),
    "downloaded": msg("Look for the file in your downloads."),
    "not_handed": msg("The file is not saved yet. Where shall it go?"),
    "cannot_download": msg(
        "Nothing was saved: this app cannot save files. Use its menu to open the page in your browser."
    ),
    "way_out": msg("Nothing was saved: LINE cannot save files. Take your progress to your browser, and save it there."),
    "share": msg("Share or save"),
    "download": msg("Download"),
    "leave": msg("Go on in my browser"),
    "unscripted": msg("Playing needs JavaScript. You can still read the lessons and rules."),
    "qr": msg("QR code"),
    **STAFF_LABELS,
}
#: Those that take values.
SENTENCES: Mapping[str, Callable[..., Words]] = {
    "you": lambda name: msg("{name} (you)", name=name),
    "your_role": lambda role: msg("You: {role}", role=role),
    "life": lambda life, most: msg("Life: {life} of {most}", life=life, most=most),
    "score": lambda points, target: msg("Score: {points} of {target}", points=points, target=target),
    "points": lambda count: plural("{count} point", "{count} points", count),
    "race": lambda target: msg("First to {points}", points=target),
    "votes": lambda count: plural("{count} vote", "{count} votes", count),
    "go_on": lambda title: msg("Go on: {title}", title=title),
}
