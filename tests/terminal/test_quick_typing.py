"""Keys that arrive all at once, as over a slow network, go where they would have gone one by one."""

from textual import events

from tests.terminal.driving import in_event_loop, learner
from tutor.presenters.dialogs import FormPresenter
from tutor.presenters.translator.editor import TranslatingPresenter
from tutor.presenters.translator.pieces import outline


async def burst(ann, text):
    for letter in text:
        ann.pilot.app.post_message(events.Key("enter", "\r") if letter == "\n" else events.Key(letter, letter))
    await ann.pilot.pause()
    await ann.pilot.pause()


@in_event_loop
async def test_each_translation_lands_on_its_own_message():
    async with learner() as ann:
        await ann.open(lambda session: TranslatingPresenter(session, "ja", outline("animals-night")[0]))
        await burst(ann, "ichi\nni\nsan\n")
        saved = [ann.top._desk.reading(each).forms for each in ann.top._order[:4]]
        assert saved == [("ichi",), ("ni",), ("san",), ("",)]


@in_event_loop
async def test_each_answer_lands_in_its_own_field():
    sent = []
    async with learner() as ann:
        await ann.open(lambda session: FormPresenter(session, "Names", {"a": "A", "b": "B"}, sent.append))
        await burst(ann, "ann\nkai\n\n")
        assert sent == [{"a": "ann", "b": "kai"}]
