"""The static site against an empty Pyodide and against CPython: python -m tests.benchmarks.site [A BUILT SITE]."""

import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.device import FLAGS, PHONE, Device
from tests.browser.static_host import LIVE, StaticHost, compressed, files_in
from tutor.folders import store_path
from tutor.learning.progress.learner import Progress
from tutor.learning.progress.store import Store
from tutor.presenters.library import Library
from tutor.presenters.session import Session
from tutor.presenters.surroundings import ON_THE_SITE
from tutor.web.art import with_art
from tutor.web.drawing import templates
from tutor.web.static import runtime
from tutor.web.static.building import site_files
from tutor.web.visit import Visit

STARTS, HOME = 7, "zh-Hant/index.html"
EMPTY = {
    "index.html": b"""<!doctype html><div id="app" data-page=""></div><script>
        new Worker("worker.js", { type: "module" }).onmessage = () => (app.dataset.page = "1");</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));""",
}
#: Notes when the page came alive, and how long each message to the worker waited for its reply.
WATCHING = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-page"] });
window.trips = [];
window.Worker = class extends Worker {
  waiting = [];
  constructor(...parts) {
    super(...parts);
    this.addEventListener("message", ({ data }) => {
      if (!data.reply) return;
      const [message, sent] = this.waiting.shift();
      if ("action" in message) trips.push([message, performance.now() - sent, JSON.parse(data.reply).html]);
    });
  }
  postMessage(data) {
    if (data.message) this.waiting.push([data.message, performance.now()]);
    super.postMessage(data);
  }
};
"""


def seconds_to_start(browser, url):
    with Device(browser, url, None, PHONE, WATCHING, service_workers="block") as phone:
        phone.page.wait_for_selector(LIVE, state="attached", timeout=120_000)
        return phone.page.evaluate("readyAt") / 1000


def taps(browser, url):
    """Both guided games by their hints, and then a question to the lookup."""
    with Device(browser, url, None, PHONE, WATCHING, service_workers="block") as phone:
        phone.page.wait_for_selector(LIVE, state="attached", timeout=120_000)
        for _ in range(2):
            phone.press("玩第一局")
            phone.play_through()
            phone.press("返回")
        phone.press("查規則")
        for letter in "警察可以用電鋸嗎":
            phone.page.get_by_role("searchbox").press_sequentially(letter)
            phone.settle()
        return phone.page.evaluate("trips")


def in_cpython(trips):
    """In a new process, with its templates compiled beforehand as the site's are."""
    for name in templates().list_templates():
        templates().get_template(name)
    visit = Visit(Session(Progress(Store(store_path())), ["zh_Hant"], Library(None), ON_THE_SITE))
    reply, times = visit.answer({}), []
    for message, _, html in trips:
        began = time.perf_counter()
        reply = visit.answer({**message, "page": reply["page"]})
        drawn = with_art(reply["html"]) if "html" in reply else None
        json.dumps({**reply, "html": drawn})
        times.append(1000 * (time.perf_counter() - began))
        assert drawn == html, "The site drew another page than CPython does."
    return times


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def report(files):
    size = sum(len(compressed(content)) for name, content in files.items() if name.startswith("v-"))
    yield f"Download: {size / 1e6:.2f} MB"
    with sync_playwright() as playwright, StaticHost(files) as site, StaticHost(files_in(runtime.fetched())) as empty:
        empty.files |= EMPTY
        empty.types |= {"mjs": "text/javascript", "wasm": "application/wasm"}
        site.types = empty.types
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        with Device(browser, site.url + HOME, None, PHONE, java_script_enabled=False):
            scripts = [content for name, content in files.items() if name.endswith(".js") and "pyodide" not in name]
            first = sum(map(len, site.sent.values())) + sum(len(compressed(each)) for each in scripts)
        yield f"First page, with styles and scripts: {first / 1e3:.0f} KB"
        pairs = [[seconds_to_start(browser, url) for url in (site.url + HOME, empty.url)] for _ in range(STARTS + 1)]
        ours, bare = (statistics.median(each) for each in zip(*pairs[1:], strict=True))
        yield f"Ready to play: {ours:.2f} s, {ours / bare:.2f} times an empty Pyodide's {bare:.2f} s"
        trips = taps(browser, site.url + HOME)
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        native = process.submit(in_cpython, trips).result()
    waits = [milliseconds for _, milliseconds, _ in trips]
    for name, figure in (("median", statistics.median), ("p95", p95)):
        ours, bare = figure(waits), figure(native)
        yield f"{len(trips)} taps, {name}: {ours:.1f} ms, {ours / bare:.2f} times CPython's {bare:.1f} ms"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_TUTOR_HOME"] = home
        for line in report(files_in(Path(sys.argv[1])) if sys.argv[1:] else site_files(None, "en")):
            print(line, flush=True)
