/** How each kind of cue is acted out. */

import { all, one } from "../dom.js";
import { faceWith, picture, prop, scatter, shape, spotOf } from "./props.js";

/** @import { Pose, Spot } from "./props.js" */
/** @typedef {{number: number, kind: string, who: string[], target: string, card: string}} Cue */
/**
 * In milliseconds: `lands` is when the table shows the outcome, `lasts` when another kind may begin, and `gap` when
 * the next of this kind does.
 * @typedef {{lands?: number, lasts: number, gap?: number, play?: (cue: Cue, delay: number) => void}} Act
 */

const felt = () => /** @type {HTMLElement} */ (one(".table > .felt"));
const seat = (/** @type {string} */ piece) => one(`.felt button[data-key="${piece} 1"]`);
const figure = (/** @type {string} */ piece) => one(`.felt button[data-key="${piece} 1"] :is(.figure, .portrait)`);

/** @param {number} share Of the table's shorter side. */
function middle(share) {
  const spot = spotOf(felt());
  return { ...spot, size: Math.min(spot.size * share, 400 * share) };
}

/**
 * A prop for a player is never too small to be made out.
 * @param {string} piece
 */
function spot(piece, times = 1) {
  const at = spotOf(figure(piece) ?? one(".table .sky") ?? felt());
  return { ...at, size: Math.min(Math.max(at.size, 44), 110) * times };
}

/** Where a player's zombies stand. */
const yard = (/** @type {string} */ piece, times = 1) => ({
  ...spotOf(seat(piece)?.closest(".near")?.querySelector(".before") ?? seat(piece) ?? felt()),
  size: Math.max(middle(0.2).size, 48) * times,
});

/**
 * @param {Element | null | undefined} element
 * @param {string[]} steps
 * @param {number} delay
 */
const jolt = (element, steps, delay, duration = 300) => element?.animate({ transform: ["none", ...steps, "none"] }, { delay, duration });
const SHAKE = ["translateX(-5px)", "translateX(5px)", "translateX(-3px)"];

/** @type {Pose[]} */
const POP = [{ scale: 0.2 }, { scale: 1.15, offset: 0.25 }, { offset: 0.8 }, { scale: 1.1, opacity: 0 }];

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} part
 */
const between = (from, to, part) => ({ ...from, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });

/**
 * @param {"moon" | "sun"} light
 * @param {number} delay
 */
const rise = (light, delay) =>
  prop(shape(light), middle(0.5), [{ dy: 0.8, opacity: 0 }, { dy: -0.1, turn: 15, offset: 0.5 }, { at: spot(""), scale: 0.3, turn: 30, opacity: 0 }], delay, 1200);

/**
 * @param {"yes" | "no"} verdict
 * @returns {Act}
 */
const test = (verdict) => ({
  lands: 750,
  lasts: 1100,
  play({ who, target, card }, delay) {
    const at = card ? middle(0.36) : spot(target || who[0], 1.4);
    if (card) {
      const hanging = [{ scale: 0.3 }, { turn: -6, offset: 0.3 }, { turn: 6, offset: 0.55 }, { turn: -4, offset: 0.8 }, { wide: 0 }];
      prop(picture(card.replace(/\/.*/, "/card-back")), at, hanging, delay, 600, "held");
      prop(picture(card), at, [{ wide: 0 }, { scale: 1.1, offset: 0.15 }, { offset: 0.85 }, { opacity: 0 }], delay + 600, 900, "held");
    }
    prop(shape(verdict), { x: at.x + at.size * 0.45, y: at.y - at.size * 0.45, size: at.size * 0.45 }, POP, delay + 700, 800);
  },
});

/**
 * @param {boolean} isDodged
 * @returns {Act}
 */
const lunge = (isDodged) => ({
  lands: 500,
  lasts: 800,
  play({ who: [who], card }, delay) {
    const [from, to] = [yard(who), spot(who, 1.3)];
    prop(picture(card), from, [{ scale: 0.5 }, { dx: 0.5, scale: 1.3, turn: 12 }, { at: to, dx: 0.5, turn: -20 }, { dx: isDodged ? -0.5 : 0.8, turn: isDodged ? -90 : 0, opacity: 0 }], delay, 650);
    if (isDodged) return void jolt(figure(who), ["translateY(-70%) rotate(-12deg)"], delay + 250, 450);
    for (const side of [-1, 1]) {
      const turn = side < 0 ? 0 : 180;
      const [open, shut] = [{ dy: side * 0.45, turn }, { dy: side * 0.04, turn }];
      prop(shape("jaw"), to, [{ ...open, opacity: 0 }, open, shut, shut, { ...shut, opacity: 0 }], delay + 200, 600);
    }
    jolt(seat(who), SHAKE, delay + 500);
  },
});

/** @type {Record<string, Act>} */
export const ACTS = {
  night: { lasts: 900, play: (_, delay) => rise("moon", delay) },
  dawn: { lasts: 900, play: (_, delay) => rise("sun", delay) },
  // Who stomps is a secret, so the feet are nobody's.
  stomp: {
    lasts: 1200,
    play({ card }, delay) {
      const ground = middle(0.2);
      prop(picture(card), middle(0.6), [{ dx: 1.2, opacity: 0 }, { dx: 0.3, turn: -8 }, { dx: -0.3, turn: 8 }, { dx: -1.2, opacity: 0 }], delay, 1400, "shadow");
      for (const beat of [250, 650]) {
        jolt(felt(), ["translateY(5px)"], delay + beat + 100, 160);
        for (const dx of [-1.6, -0.55, 0.55, 1.6]) {
          const down = { dx, dy: 1.7, turn: dx * 10 };
          prop(shape("foot"), ground, [{ ...down, dy: 1, scale: 1.4, opacity: 0 }, { ...down, offset: 0.3 }, { ...down, offset: 0.7 }, { ...down, opacity: 0 }], delay + beat, 380);
        }
      }
    },
  },
  point: {
    lands: 450,
    lasts: 1100,
    gap: 0,
    play({ who: [who], target }, delay) {
      const from = spot(who, 0.95);
      const isOwn = target === who;
      const to = figure(target) ? spot(target) : { ...from, y: from.y - 2 * from.size };
      const turn = isOwn ? 90 : (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      const reach = Math.hypot(to.x - from.x, to.y - from.y) || 1;
      const out = { at: between(from, to, Math.min(0.55, (1.1 * from.size) / reach)), dy: isOwn ? -0.8 : 0, turn };
      prop(shape("hand"), from, [{ scale: 0.3, turn }, { ...out, scale: 1.2, offset: 0.2 }, { ...out, offset: 0.3 }, { ...out, offset: 0.9 }, { ...out, opacity: 0 }], delay, 1600);
    },
  },
  // Whoever changes place walks there, and a card that changes its face turns, with a cue or without.
  march: { lasts: 900 },
  reveal: { lasts: 450, gap: 160, play: ({ who: [who] }, delay) => jolt(figure(who), ["translateY(-18%) scale(1.3)"], delay, 500) },
  howl: {
    lasts: 900,
    play({ who: [who], card }, delay) {
      const [home, large] = [spot(who), middle(0.6)];
      const near = { at: large, scale: large.size / home.size };
      prop(picture(card), home, [{}, { ...near, turn: -10, offset: 0.3 }, { ...near, turn: 10, offset: 0.7 }, { at: home }], delay, 1100);
    },
  },
  pounce: {
    lands: 420,
    lasts: 750,
    gap: 220,
    play({ who: [who], card }, delay) {
      const [wolf, to] = [faceWith(card), spot(who, 1.3)];
      const from = { ...spotOf(wolf ?? felt()), size: to.size };
      wolf?.animate({ opacity: [0, 0] }, { delay, duration: 800 });
      prop(picture(card), from, [{ scale: 0.8 }, { at: between(from, to, 0.5), dy: -0.7, scale: 1.3, turn: -12 }, { at: to, turn: 10 }, {}, { at: from, scale: 0.8 }], delay, 800);
      scatter("puff", to, delay + 400);
      const upright = { transform: "none", filter: "none", offset: 0 };
      figure(who)?.querySelector(".face")?.animate([upright], { delay: delay + 420, duration: 300, fill: "backwards" });
    },
  },
  score: {
    lasts: 850,
    gap: 120,
    play({ who: [who] }, delay) {
      const runner = all(`[data-runs][data-key^="${who} "]`).find((each) => each.offsetWidth);
      const [from, to] = [spot(who, 0.5), spotOf(runner ?? seat(who) ?? felt())];
      const flight = [{ scale: 0.5 }, { at: between(from, to, 0.2), dy: -1, scale: 1.2 }, { at: to, scale: 0.6 }];
      for (const later of [0, 80, 160]) prop(shape("coin"), from, flight, delay + later, 520);
    },
  },
  shuffle: {
    lands: 700,
    lasts: 800,
    gap: 200,
    play({ who: [who], target, card }, delay) {
      const [from, to] = [yard(who), yard(target)];
      const steps = [0, 1, 2, 3, 4, 5, 6].map((step) => ({ at: between(from, to, step / 6), dy: step % 2 ? -0.12 : 0, turn: step % 2 ? 12 : -12 }));
      prop(picture(card), from, [...steps, { scale: 0.5, opacity: 0 }], delay, 850);
    },
  },
  strike: {
    lands: 400,
    lasts: 700,
    play({ who: [who], card }, delay) {
      const at = yard(who, 1.2);
      const swing = [{ dx: -0.7, scale: 0.4 }, { dx: -0.7, dy: -0.4, turn: -55, offset: 0.4 }, { dx: -0.2, turn: 35, offset: 0.55 }, { dx: -0.3, turn: 25, offset: 0.85 }, { dx: -0.3, opacity: 0 }];
      prop(shape("burst"), at, POP, delay + 360, 400);
      prop(picture(card), at, swing, delay, 750);
      scatter("star", at, delay + 400);
    },
  },
  bite: lunge(false),
  dodge: lunge(true),
  lucky: test("yes"),
  unlucky: test("no"),
  heal: { lands: 300, lasts: 600, play: ({ who: [who] }, delay) => scatter("heart", spot(who, 1.3), delay) },
  fuse: {
    lasts: 800,
    play({ card }, delay) {
      const at = middle(0.35);
      prop(picture(card), at, POP, delay, 900);
      for (const later of [150, 400]) scatter("star", { ...at, y: at.y - at.size * 0.4, size: at.size * 0.5 }, delay + later);
    },
  },
  blast: {
    lands: 400,
    lasts: 900,
    gap: 150,
    play({ who: [who], card }, delay) {
      const at = yard(who, 2);
      prop(picture(card), yard(who), [{ dy: -1.5, turn: -90 }, { offset: 0.6 }, { scale: 1.5 }], delay, 380);
      scatter("puff", at, delay + 450, 7);
      prop(shape("burst"), at, POP, delay + 350, 550);
      jolt(felt(), SHAKE, delay + 380);
    },
  },
  play: { lasts: 700, play: ({ card }, delay) => prop(picture(card), middle(0.36), POP, delay, 900, "held") },
  fall: {
    lasts: 700,
    play({ who: [who] }, delay) {
      jolt(figure(who), ["rotate(-15deg)", "rotate(80deg)", "rotate(80deg)"], delay, 800);
      scatter("star", spot(who), delay + 300);
    },
  },
  win: { lasts: 900, play: ({ who }, delay) => who.forEach((each) => scatter("star", spot(each, 1.6), delay, 8)) },
};
