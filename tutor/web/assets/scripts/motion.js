/** Shows what changed between two drawings of a table: a card travels, a heart drops, night falls. */

import { all, one } from "./dom.js";

const TIMING = { duration: 380, easing: "ease-out" };
const MOVERS = ".felt [data-key], .hand [data-key]";

/** @typedef {{element: HTMLElement, box: DOMRect}} Place */

/** @returns {Map<string, Place>} */
const places = () =>
  new Map(all(MOVERS).map((element) => [element.dataset.key ?? "", { element, box: element.getBoundingClientRect() }]));

const feltColours = () => all(".table > .felt, .table .area").map((part) => getComputedStyle(part).backgroundColor);

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
const shift = (from, to) =>
  `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px)`;

/**
 * @param {Place} place
 * @param {string} transform
 */
function leave({ element, box }, transform) {
  const ghost = document.createElement("div");
  ghost.className = `ghost ${element.className}`;
  ghost.classList.remove("pickable", "pointed");
  ghost.setAttribute("aria-hidden", "true");
  ghost.append(...element.childNodes);
  Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
  document.body.append(ghost);
  ghost.animate({ transform: ["none", transform], opacity: [1, 1, 0] }, { ...TIMING, duration: 560 }).onfinish = () => ghost.remove();
}

/**
 * Call it before the page is swapped, and call what it returns afterwards.
 * @returns {() => void}
 */
export function watchTable() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || !one(".table")) return () => {};
  const before = places();
  const colours = feltColours();
  return () => {
    const middle = one(".table [data-middle]")?.getBoundingClientRect();
    if (!middle) return;
    const after = places();
    const gone = [...before].filter(([key]) => !after.has(key)).map(([, place]) => place);
    for (const [key, { element, box }] of after) {
      const { thing } = element.dataset;
      const twin = before.has(key) || !thing ? -1 : gone.findIndex((place) => place.element.dataset.thing === thing);
      const from = (twin < 0 ? before.get(key) : gone.splice(twin, 1)[0])?.box;
      if (!from) element.animate({ transform: [`${thing ? shift(box, middle) : ""} scale(.3)`, "none"] }, TIMING);
      else if (element.matches("button, [data-thing]")) element.animate({ transform: [shift(box, from), "none"] }, TIMING);
    }
    for (const place of gone) {
      if ("falls" in place.element.dataset) leave(place, "translateY(3rem) scale(2.2) rotate(25deg)");
      else if (place.element.dataset.thing) leave(place, `${shift(place.box, middle)} scale(.5)`);
    }
    const now = feltColours();
    all(".table > .felt, .table .area").forEach((part, at) => {
      if (colours[at] && colours[at] !== now[at]) part.animate({ backgroundColor: [colours[at], now[at]] }, 900);
    });
  };
}
