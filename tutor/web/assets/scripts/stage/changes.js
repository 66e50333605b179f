/** Shows what changed between two drawings of a table: a card travels or turns, a player walks, a heart drops. */

import { all, one } from "../dom.js";
import { isStill } from "./cues.js";

/** @type {KeyframeAnimationOptions} */
const TIMING = { duration: 380, easing: "ease-out", fill: "backwards" };
const MOVERS = ".felt [data-key], .hand [data-key], .race [data-key]";
/** In milliseconds: half of a card's turning, and the flight of points to the track. */
const HALF_TURN = 170;
const FLIGHT = 450;

/** @typedef {{element: HTMLElement, box: DOMRect, area: number}} Place */

/** @returns {Map<string, Place>} */
function places() {
  const areas = all(".felt .area");
  const place = (/** @type {HTMLElement} */ element) => ({
    element,
    box: element.getBoundingClientRect(),
    area: areas.findIndex((area) => area.contains(element)),
  });
  return new Map(all(MOVERS).map((element) => [element.dataset.key ?? "", place(element)]));
}

const feltColours = () => all(".table > .felt, .table .area").map((part) => getComputedStyle(part).backgroundColor);

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
const shift = (from, to, part = 1) =>
  `translate(${part * (to.x + to.width / 2 - from.x - from.width / 2)}px, ${part * (to.y + to.height / 2 - from.y - from.height / 2)}px)`;

/**
 * @param {Place} place
 * @param {string} transform
 * @param {number} delay
 */
function leave({ element, box }, transform, delay) {
  const ghost = document.createElement("div");
  ghost.className = `ghost ${element.className}`;
  ghost.classList.remove("pickable", "pointed", "noted");
  ghost.append(...element.childNodes);
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
  one(".props")?.prepend(ghost);
  ghost.animate({ transform: ["none", transform], opacity: [1, 1, 0] }, { ...TIMING, duration: 560, delay, fill: "both" }).onfinish = () => ghost.remove();
}

/**
 * @param {Place} place
 * @param {DOMRect} from
 * @param {number} delay
 */
function walk({ element, box }, from, delay) {
  const steps = [1, 2, 3, 4, 5, 6, 7].map((step) => `${shift(box, from, 1 - step / 8)} translateY(${step % 2 ? -8 : 0}px) rotate(${step % 2 ? 7 : -7}deg)`);
  element.animate({ transform: [shift(box, from), ...steps, "none"] }, { duration: 850, delay, fill: "backwards" });
}

/**
 * @param {HTMLElement} face
 * @param {Element | null | undefined} back What it showed before.
 * @param {number} delay
 */
function turn(face, back, delay) {
  face.firstElementChild?.animate({ transform: ["scaleX(0)", "none"] }, { ...TIMING, duration: HALF_TURN, delay: delay + HALF_TURN });
  if (!back) return;
  back.classList.add("turning");
  face.append(back);
  back.animate({ transform: ["none", "scaleX(0)"] }, { duration: HALF_TURN, delay, fill: "both" }).onfinish = () => back.remove();
}

/**
 * @param {Place} place
 * @param {DOMRect} middle
 * @param {number} delay
 */
function arrive({ element, box }, middle, delay) {
  if (element.matches(".eyes")) element.animate({ transform: [0, 1, 1, 0.1, 1].map((open) => `scaleY(${open})`) }, { ...TIMING, duration: 800 });
  else if (element.matches(".own-card")) element.animate([{ transform: "scale(0, .7) rotate(-12deg)", offset: 0 }], { ...TIMING, duration: 500 });
  else element.animate({ transform: [`${element.dataset.thing && !delay ? shift(box, middle) : ""} scale(0)`, "none"] }, { ...TIMING, delay });
}

/**
 * Call it before the page is swapped, and call what it returns afterwards.
 * @returns {(waits: Map<string, number>) => void}
 */
export function watchTable() {
  if (isStill() || !one(".table")) return () => {};
  const before = places();
  const colours = feltColours();
  return (waits) => {
    const middle = one(".table [data-middle]")?.getBoundingClientRect();
    if (!middle) return;
    const after = places();
    const pieceOf = (/** @type {Place} */ { element }) => element.dataset.key?.split(" ")[0] ?? "";
    const gone = [...before].filter(([key]) => !after.has(key)).map(([, place]) => place);
    for (const [key, place] of after) {
      const { element, box } = place;
      const { thing } = element.dataset;
      const delay = waits.get(pieceOf(place)) ?? 0;
      const twin = before.has(key) || !thing ? -1 : gone.findIndex((each) => each.element.dataset.thing === thing);
      const was = twin < 0 ? before.get(key) : gone.splice(twin, 1)[0];
      if (!was && element.matches(".face")) turn(element, before.get(`${pieceOf(place)} 1`)?.element.querySelector(".face > :first-child"), delay);
      else if (!was || (twin >= 0 && delay)) arrive(place, middle, delay);
      else if (element.matches(".member") && was.area !== place.area) walk(place, was.box, delay);
      else if (element.matches("button, [data-thing], [data-runs]")) {
        element.animate({ transform: [shift(box, was.box), "none"] }, { ...TIMING, delay: "runs" in element.dataset ? delay + FLIGHT : 0 });
      }
    }
    for (const place of gone) {
      const delay = waits.get(pieceOf(place)) ?? 0;
      if ("falls" in place.element.dataset) leave(place, "translateY(3rem) scale(2.2) rotate(25deg)", delay);
      else if (place.element.dataset.thing) leave(place, `${shift(place.box, middle)} scale(.5) rotate(${delay ? 200 : 0}deg)`, delay);
    }
    const now = feltColours();
    all(".table > .felt, .table .area").forEach((part, at) => {
      if (colours[at] && colours[at] !== now[at]) part.animate({ backgroundColor: [colours[at], now[at]] }, 900);
    });
  };
}
