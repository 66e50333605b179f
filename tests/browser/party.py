"""A laptop that hosts a game among phones, and how a phone plays it."""

import re
import subprocess
import sys

from tests.support import ROOT

#: One tap towards a move, as a finger would make it. Playwright's own taps would take minutes over a whole game.
PICK = """(luck) => {
  if (document.querySelector("#app[aria-busy]")) return true;
  const any = (kind) => { const all = document.querySelectorAll(kind); return all[Math.floor(luck * all.length)]; };
  const thing = any(".table .pickable, .table .answers .button") ?? any(".table .bar .main");
  if (!thing || document.querySelector(".banner")?.textContent.match(/game is over|遊戲結束/)) return false;
  thing.click();
  document.querySelector(".backdrop:not([hidden]) .main")?.click();
  return true;
}"""


class Laptop:
    def __init__(self, game, seed, people):
        self._flags = [game, "--people", str(people), "--seed", str(seed), "--port", "0"]
        self.start()

    def start(self):
        command = [sys.executable, "-m", "tests.browser.quick_table", "invite", *self._flags]
        self._process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
        lines = (re.search(r"(http://\S+/) .*(\d{6})", line) for line in self._process.stdout)
        self.url, self.code = next(filter(None, lines)).groups()

    def kill(self):
        self._process.kill()
        self._process.communicate()


def is_over(device):
    return bool(re.search("The game is over|遊戲結束", device.sees))
