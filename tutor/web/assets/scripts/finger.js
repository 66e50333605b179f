/** A button that is redrawn under a finger never gets its click, and among friends the page is redrawn at any moment. */

/** In milliseconds: the longest press that is waited for, and the time from lifting to the click. */
const PRESS = 600;
const CLICK = 60;

let freeAt = 0;

addEventListener("pointerdown", () => (freeAt = performance.now() + PRESS), true);
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (freeAt = performance.now() + CLICK), true);

export async function fingerLifted() {
  while (performance.now() < freeAt) await new Promise((done) => setTimeout(done, CLICK / 2));
}
