"""A window of WebKit or Firefox with the app in it."""

from contextlib import contextmanager

from tests.browser.engines.drivers import Refused, until
from tests.browser.static_host import LIVE

#: Scripted clicks all fall on one spot, so they are dated a second apart. WebKit's own clicks sometimes miss.
_WATCH = """() => {
  let taps = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get() { return (this.when ??= 1000 * ++taps); } });
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""
#: Only what a finger could reach is tapped, so a page that an engine lays out wrongly cannot be played.
_TAP = """(kinds, at) => {
  const all = kinds.map((kind) => document.querySelectorAll(kind)).find((found) => found.length);
  if (!all || document.querySelector("#app[aria-busy]")) return false;
  const thing = all[at % all.length];
  thing.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = thing.getBoundingClientRect();
  const isUnder = (part) => thing.contains(document.elementFromPoint(x + width * part, y + height / 2));
  if (![0.5, 0.2, 0.8].some(isUnder)) return false;
  thing.click();
  document.querySelector(".backdrop:not([hidden]) .main")?.click();
  return true;
}"""
_ONWARD = (".bar .main", ".pointed", ".answers .button:not(.refused)", '[data-key="hint"]')


class Window:
    def __init__(self, send):
        self._send, self._taps = send, 0
        send("window/rect", width=500, height=800)

    def run(self, function, *values):
        return self._send("execute/sync", script=f"return ({function})(...arguments)", args=values)

    def has(self, selector):
        try:
            return self.run("(kind) => document.readyState === 'complete' && !!document.querySelector(kind)", selector)
        except Refused:  # The page was left meanwhile.
            return False

    @property
    def sees(self):
        return self.run("() => document.body.innerText")

    def wait_for(self, selector):
        until(lambda: self.has(selector), lambda: f"No {selector} in: {self.sees}")

    @contextmanager
    def _leaving(self):
        """A driver may answer while the old page is still there."""
        assert self.run("() => window.errors ?? []") == []
        self.run("() => { document.documentElement.dataset.left = ''; }")
        yield
        self.wait_for("html:not([data-left])")

    def open(self, url):
        with self._leaving():
            self._send("url", url=url)

    def reload(self):
        """Firefox's driver would pass by the service worker."""
        with self._leaving():
            self.run("() => { setTimeout(() => location.reload()); }")

    def live(self):
        self.wait_for(LIVE)
        self.run(_WATCH)

    def tap(self, *selectors, at=0):
        """One of the first kind that the page has."""
        until(lambda: self.run(_TAP, selectors, at), lambda: f"Cannot tap {selectors} in: {self.sees}")
        self.wait_for("#app:not([aria-busy])")

    def go_on(self):
        """By the hints, and by trying each answer."""
        self._taps += 1
        assert self._taps < 1000, self.sees
        self.tap(*_ONWARD, at=self._taps // 2)

    def play_to_the_next_choice(self):
        while not self.has(".pointed"):
            self.go_on()
        while not self.has('[data-key="hint"]') or self.has(".pointed, .bar .main"):
            self.go_on()

    def play_through(self):
        while not self.has(".confetti"):
            self.go_on()
