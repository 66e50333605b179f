"""A touch screen with the app on it."""

from tests.support import ROOT

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE, TABLET = (360, 640), (1024, 768)
IN_LINE = (
    "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36 Line/14.20.0/IAB"
)
AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
#: Stands in for the device's voices, and keeps what was said, in which language and when.
SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  speaking: false,
  getVoices: () => %s.map((lang) => ({ lang, localService: true })),
  speak(said) {
    if (said.text.trim()) spoken.push([said.lang, said.text, performance.now()]);
    setTimeout(() => said.onend?.(), 1);
  },
  cancel() {},
} });
"""
#: The page takes a second tap on one spot for half of a double tap, so a test's own taps are dated a second apart.
_UNHURRIED = """
let taps = 0;
Object.defineProperty(MouseEvent.prototype, "timeStamp", { get() { return (this.when ??= 1000 * ++taps); } });
"""
_TOO_SMALL = """() => [...document.querySelectorAll("#app *")].flatMap((each) => {
  const { width, height } = each.getBoundingClientRect();
  if (width <= 1 || each.closest("svg")) return [];
  const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const faults = [];
  if (hasText && parseFloat(getComputedStyle(each).fontSize) < 14) faults.push("type");
  if (hasText && /\\p{L}/u.test(each.textContent) && !each.closest("[lang]")) faults.push("lang");
  if (each.matches("button, input") && Math.min(width, height) < 43.5) faults.push("target");
  return faults.map((fault) => `${fault}: ${each.className} ${each.textContent.trim().slice(0, 30)}`);
})"""


class Device:
    def __init__(self, browser, url, session, size, script="", *, hurried=False, **options):
        self.url, self.session, self.errors = url, session, []
        options = {"reduced_motion": "reduce", "has_touch": True, **options}
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.context.add_init_script(script + ("" if hurried else _UNHURRIED))
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.page.on("request", lambda request: request.url.startswith(url[:16]) or self.errors.append(request.url))
        self.page.goto(url)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []

    def settle(self):
        self.page.wait_for_selector("#app:not([aria-busy])", state="attached")

    def tap(self, target):
        """By a selector or a locator. What only opens its sheet is then picked there."""
        (self.page.locator(target).first if isinstance(target, str) else target).tap()
        if self.has(".sheet .main"):
            self.page.locator(".sheet .main").tap()
        self.settle()

    def press(self, *labels):
        for label in labels:
            self.tap(self.page.get_by_role("button", name=label).first)

    def choose(self, label, files):
        """`files` are contents by name, picked in the browser's own chooser."""
        with self.page.expect_file_chooser() as opened:
            self.page.get_by_label(label).tap()
        before = self.page.get_attribute("#app", "data-page")
        opened.value.set_files([{"name": name, "mimeType": "", "buffer": each} for name, each in files.items()])
        self.page.wait_for_selector(f'#app:not([data-page="{before}"]):not([aria-busy])', state="attached")

    def download(self, label):
        """The name and content of the file that a button gives."""
        with self.page.expect_download() as begun:
            self.press(label)
        return begun.value.suggested_filename, begun.value.path().read_bytes()

    def has(self, selector):
        return self.page.locator(selector).first.is_visible()

    @property
    def sees(self):
        return self.page.locator("#app").inner_text()

    def do(self, action, *values):
        """Something that no page offers."""
        self.session.change(action, *values)
        self.page.reload()

    def open(self, make, *values):
        self.do(lambda: self.session.nav.show(make(self.session, *values)))

    def follow_hint(self):
        for _ in range(3):
            if not self.has(".pointed"):
                self.tap('[data-key="hint"]')
        self.tap(".pointed")

    def play_through(self):
        """To the end of a scenario, from what the page shows alone: by its hints, and by trying each answer."""
        for turn in range(400):
            if self.has(".confetti"):
                return
            answers = self.page.locator(".answers .button:not(.refused)")
            if self.has(".bar .main"):
                self.tap(".bar .main")
                continue
            for _ in range(3):
                if self.has('[data-key="hint"]') and not self.has(".pointed"):
                    self.tap('[data-key="hint"]')
            if self.has(".pointed"):
                self.tap(".pointed")
            elif count := answers.count():  # There are none if the page has just moved on by itself.
                self.tap(answers.nth(turn // 2 % count))
        raise AssertionError(self.sees)

    def faults(self):
        """What axe-core finds against WCAG 2.2 AA, and whatever is too small to read or to tap."""
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("(tags) => axe.run({ runOnly: tags, preload: false })", WCAG)["violations"]
        return [f"{each['id']}: {each['nodes'][0]['html'][:150]}" for each in found] + self.page.evaluate(_TOO_SMALL)

    def is_in_sight(self, selector):
        """Whether a tap on the middle of each would reach it, with no scrolling."""
        return self.page.locator(selector).evaluate_all(
            """(all) => all.length > 0 && all.every((each) => {
              const { x, y, width, height } = each.getBoundingClientRect();
              return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            })"""
        )
