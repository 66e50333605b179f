"""The app, a game among phones and the site, in WebKit and in the oldest Firefox that is promised."""

import random
from contextlib import ExitStack

import pytest

from tests.browser.engines.drivers import driven, until
from tests.browser.engines.window import Window
from tests.browser.party import PICK, Laptop, is_over
from tests.browser.static_host import FICKLE_STORAGE, ORDER_STORAGE, version_of
from tests.presenters.visitor import new_session
from tutor.learning.content.course import course

pytestmark = pytest.mark.browser
#: Stops the start where an iPad might crash.
NO_TRAMPOLINE = """
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, values) {
  const instance = new Instance(...values);
  if (instance.exports.trampoline_call) throw new Error("The trampoline was made.");
  return instance;
} });
"""
#: Python takes its lock and, as on a slow tablet, is still starting when the page is left.
SLOW_START = """{
  const open = indexedDB.open.bind(indexedDB);
  let isSlow = false;
  addEventListener("message", ({ data }) => (isSlow ||= data.arrival?.address === "en/rules.html"));
  indexedDB.open = (...values) => (isSlow ? {} : open(...values));
}"""
#: A picture that the document has not brought has no width.
PICTURES_WIDTHS = "() => [...document.querySelectorAll('.felt .face use')].map((each) => each.getBBox().width)"
HOLDERS = "async () => (await navigator.locks.query()).held.map((lock) => lock.clientId)"


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """Opens each engine's window once. A test's server has a port of its own, and so empty storage."""
    with ExitStack() as running:
        opened = {}

        def window(engine):
            if engine not in opened:
                opened[engine] = Window(running.enter_context(driven(engine, tmp_path_factory.mktemp(engine))))
            return opened[engine]

        yield window


@pytest.fixture
def open_in(windows):
    with ExitStack() as leaving:

        def start(engine, url):
            (window := windows(engine)).open(url)
            leaving.callback(window.open, "about:blank")
            return window

        yield start


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    return request.param


def test_a_guided_game_is_won(open_in, engine):
    from tutor.cli.surroundings import IN_A_BROWSER
    from tutor.web.serving.background import Background
    from tutor.web.serving.own_server import OwnServer

    session = new_session("zh_Hant", surroundings=IN_A_BROWSER)
    background = Background(OwnServer(session))
    try:
        (mei := open_in(engine, background.server.url)).live()
        mei.tap(".game .lead", at=1)
        assert min(mei.run(PICTURES_WIDTHS)) > 0
        mei.play_through()
        assert "你完成了" in mei.sees
        assert session.progress.done_in(course("animals-night")) == {course("animals-night").opening}
    finally:
        background.stop()


def test_the_two_play_a_whole_game_at_one_table(open_in):
    chance, laptop = random.Random(1), Laptop("animals-night", seed=1, people=2)
    try:
        phones = {engine: open_in(engine, f"{laptop.url}?code={laptop.code}") for engine in ("webkit", "firefox")}
        for name, phone in phones.items():
            phone.run("(name) => { document.forms[0].elements.name.value = name; }", name)
            phone.run("() => { setTimeout(() => document.querySelector('form button').click()); }")
            phone.live()
        moves = dict.fromkeys(phones, 0)

        def play():
            for name, phone in phones.items():
                moves[name] += phone.run(PICK, chance.random())
            return all(map(is_over, phones.values()))

        until(play, lambda: [each.sees for each in phones.values()])
        assert all(moves.values())
        assert all(name in phone.sees for name in phones for phone in phones.values())
    finally:
        laptop.kill()


def test_the_site_saves_after_its_storage_is_dropped_and_goes_on_offline(open_in, engine, host):
    host.run_in_worker(FICKLE_STORAGE)
    (mei := open_in(engine, f"{host.url}zh-Hant/index.html")).live()
    mei.tap(".game .lead")
    mei.run(ORDER_STORAGE, "dropped")
    mei.play_to_the_next_choice()
    assert not mei.has("[data-unsaved]")

    mei.run(ORDER_STORAGE, "refused")
    mei.play_to_the_next_choice()
    mei.wait_for("[data-unsaved]")
    mei.run(ORDER_STORAGE, "allowed")
    mei.wait_for(".page:not([data-unsaved])")

    until(lambda: mei.run("() => Boolean(navigator.serviceWorker.controller)"))
    host.is_down, place = True, "() => document.querySelector('.table').textContent"
    before = mei.run(place)
    mei.reload()
    mei.live()
    assert mei.run(place) == before
    mei.play_to_the_next_choice()
    assert mei.run(place) != before


def test_in_webkit_a_page_left_while_python_starts_frees_its_lock_and_no_trampoline_is_run(open_in, host):
    host.run_in_worker(SLOW_START + NO_TRAMPOLINE)
    ann = open_in("webkit", f"{host.url}en/rules.html")
    (first,) = until(lambda: ann.run(HOLDERS))
    ann.open(f"{host.url}en/index.html")
    until(lambda: first not in ann.run(HOLDERS), lambda: "The page that was left still has the lock.")
    ann.live()
    # The guard goes by this name, which a later Pyodide may change.
    assert b"trampoline_call".hex().encode() in host.files[f"{version_of(host.files)}/pyodide.asm.js"]
