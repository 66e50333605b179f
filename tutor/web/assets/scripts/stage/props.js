/** Things that are held up over the table for a moment. No tap can hit one, and they go with their page. */

import { all, one } from "../dom.js";

/** @typedef {{x: number, y: number, size: number}} Spot */
/** @typedef {{at?: Spot, dx?: number, dy?: number, scale?: number, wide?: number, turn?: number, opacity?: number, offset?: number, easing?: string}} Pose */

/** On a 64-unit square, as the pictures are. The hand points to the right. */
const SHAPES = {
  hand: '<path fill="#ffd9b0" d="M10 26q4-12 16-13 6 1 2 9h29q8 4 0 9H40q5 4 0 7 3 5-2 7 1 6-6 6H18l-8-4z"/><path fill="#3d8bff" d="M2 23h9v27H2z"/>',
  foot: '<path fill="#fff3cf" d="M32 30q14 2 18 20-2 10-18 5-16 5-18-5 4-18 18-20z"/><g fill="#fff3cf"><circle cx="10" cy="30" r="6"/><circle cx="23" cy="15" r="7"/><circle cx="41" cy="15" r="7"/><circle cx="54" cy="30" r="6"/></g>',
  burst: '<path fill="#ff8a3c" stroke-width="2" d="M32 2l7 15 15-8-4 16 12 7-13 7 6 16-16-7-7 14-7-14-16 7 6-16-13-7 12-7-4-16 15 8z"/><path fill="#ffe14d" stroke="none" d="M32 17l5 9 10-1-5 8 4 9-10-2-4 8-4-8-10 2 4-9-5-8 10 1z"/>',
  puff: '<path fill="#fff" d="M16 48a11 11 0 0 1-2-22 14 14 0 0 1 26-7 11 11 0 0 1 13 11 9 9 0 0 1-3 18z"/>',
  star: '<path fill="#ffe14d" d="M32 5l8 18 19 2-14 13 4 20-17-10-17 10 4-20L5 25l19-2z"/>',
  jaw: '<path fill="#fff" d="M8 22l6 14 6-12 6 14 6-14 6 14 6-14 6 12 6-14z"/><path fill="#7cc96b" d="M4 25Q6 6 32 6t28 19z"/>',
  heart: '<path fill="#ff6f7d" d="M32 57C-8 30 12-4 32 18 52-4 72 30 32 57z"/>',
  coin: '<circle fill="#ffc93c" cx="32" cy="32" r="28"/><circle fill="#ffe28a" stroke="#c98f00" cx="32" cy="32" r="17"/>',
  moon: '<path fill="#ffe28a" stroke="none" d="M32 4a28 28 0 1 0 28 37A23 23 0 0 1 32 4z"/>',
  sun: '<path stroke="#ffb02e" stroke-width="4" d="M32 3v58M3 32h58M11 11l42 42M53 11L11 53"/><circle fill="#ffd23c" stroke="#ffb02e" cx="32" cy="32" r="19"/>',
  yes: '<circle fill="#8be0a4" cx="32" cy="32" r="28"/><path fill="none" stroke-width="7" d="M18 33l10 10 18-20"/>',
  no: '<circle fill="#ff8f85" cx="32" cy="32" r="28"/><path stroke-width="7" d="M21 21l22 22M43 21L21 43"/>',
};

/** @param {keyof typeof SHAPES} name */
export const shape = (name) =>
  `<svg viewBox="0 0 64 64" stroke="#2b2233" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${SHAPES[name]}</svg>`;

/**
 * The face on the table that shows this picture.
 * @param {string} picture
 */
export const faceWith = (picture) => all(".table .face").find((face) => face.dataset.key?.split(" ")[1] === picture);

/** @param {string} name */
export const picture = (name) => (one(`[data-picture="${name}"]`) ?? faceWith(name))?.innerHTML ?? "";

/**
 * @param {Element} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: Math.min(width, height) };
}

/**
 * @param {string} drawing One of our own shapes, or a picture from the page.
 * @param {Spot} spot
 * @param {Pose[]} poses Each stays `at` the place of the one before. `dx` and `dy` are in the prop's own sizes.
 * @param {number} delay
 * @param {number} duration
 */
export function prop(drawing, spot, poses, delay, duration, look = "") {
  const element = Object.assign(document.createElement("div"), { className: `prop ${look}`, innerHTML: drawing });
  const { size } = spot;
  let here = spot;
  const frames = poses.map(({ at = here, dx = 0, dy = 0, scale = 1, wide = 1, turn = 0, opacity = 1, ...timing }) => {
    here = at;
    const place = `translate(${at.x + (dx - 0.5) * size}px, ${at.y + (dy - 0.5) * size}px)`;
    return { transform: `${place} rotate(${turn}deg) scale(${scale * wide}, ${scale})`, opacity, easing: "ease-in-out", ...timing };
  });
  Object.assign(element.style, { width: `${size}px`, height: `${size}px` });
  one(".props")?.append(element);
  element.animate(frames, { delay, duration }).onfinish = () => element.remove();
}

/**
 * Small things fly outwards from a spot.
 * @param {keyof typeof SHAPES} name
 * @param {Spot} spot
 * @param {number} delay
 */
export function scatter(name, spot, delay, count = 5) {
  for (let each = 0; each < count; each++) {
    const [dx, dy] = [Math.sin, Math.cos].map((part) => 2 * part((2 * Math.PI * (each + 0.5)) / count));
    const poses = [{ scale: 0.3 }, { dx: dx * 0.8, dy: dy * 0.8 }, { dx, dy, scale: 0.6, opacity: 0 }];
    prop(shape(name), { ...spot, size: spot.size * 0.4 }, poses, delay, 450);
  }
}
