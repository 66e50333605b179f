/** What there is to say on a page, in order, and what to light meanwhile. */

import { all, one } from "../dom.js";
import { voiceFor } from "./device.js";

/**
 * @typedef {object} Passage
 * @property {string} key The same on the next page if that has the same words.
 * @property {HTMLElement[]} runs
 * @property {HTMLElement[]} lit Its own element first.
 * @property {boolean} isChoice
 */

const CHOICE = "button, .setting, summary, .picker";
const LINE = "p, li, tr, h1, h2, h3, h4, h5, h6, label, figcaption, [data-spoken]";
/** Small print, which would keep a listener from the next choice. */
const SMALL_PRINT = "h1 small, .item small, .item .note:not([data-announce]), .unseen, .account, .totals, .tools, .example .felt, [data-mute]";
/** How a seat is told from the others. */
const SEAT = ".seat, .member";
const NAME = ".who > b, .member > b";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
const runsIn = (selector, within) => all(`:is(${selector}) span[lang]`, within).filter((run) => voiceFor(run.lang));

/** @param {HTMLElement} thing */
const sheetOf = (thing) => (thing.nextElementSibling instanceof HTMLTemplateElement ? thing.nextElementSibling.content : undefined);

/**
 * @param {HTMLElement} thing
 * @param {HTMLElement[]} runs
 * @param {boolean} isChoice
 * @returns {Passage}
 */
function passage(thing, runs, isChoice) {
  // With two languages on the page, one is enough to choose by.
  const said = isChoice ? runs.filter((run) => run.lang === runs[0].lang) : runs;
  const key = [isChoice, thing.matches(".pointed"), ...said.map((run) => run.textContent)].join("\n");
  return { key, runs: said, lit: [thing], isChoice };
}

/** @param {HTMLElement[]} runs */
function grouped(runs) {
  /** @type {Map<HTMLElement, HTMLElement[]>} */
  const holders = new Map();
  for (const run of runs) {
    const holder = /** @type {HTMLElement} */ (run.closest(".setting") ?? run.closest(CHOICE) ?? run.closest(LINE) ?? run);
    holders.set(holder, [...(holders.get(holder) ?? []), run]);
  }
  return [...holders].map(([holder, its]) => passage(holder, its, holder.matches(CHOICE)));
}

/**
 * Someone who cannot read a name finds that player by the light.
 * @param {Passage} told
 */
function lightingSeats(told) {
  const text = told.runs.map((run) => run.textContent).join(" ");
  const isNamed = (/** @type {HTMLElement} */ seat) => {
    const name = runsIn(NAME, seat)[0]?.textContent;
    return name && text.split(name).some((after, at, parts) => at && !/[a-z]/i.test(parts[at - 1].slice(-1) + after.slice(0, 1)));
  };
  return told.lit[0].matches(SEAT) ? told : { ...told, lit: [...told.lit, ...all(SEAT).filter(isNamed)] };
}

/**
 * A seat's marks are said in the whole sentences of its sheet.
 * @param {HTMLElement} thing
 * @param {boolean} isChoice
 */
function described(thing, isChoice) {
  const sheet = sheetOf(thing);
  const isSeat = sheet && thing.matches(SEAT);
  const runs = isSeat ? [...runsIn(`${NAME}, .role`, thing), ...runsIn(".mark", sheet)] : runsIn("button", thing);
  return passage(thing, runs, isChoice);
}

/** A refused card is on offer where trying it is the task. @param {HTMLElement} thing */
const isOffered = (thing) => !thing.matches(".refused") || Boolean(sheetOf(thing)?.querySelector(".main"));

function choicesAtTable() {
  const pointed = all(".table .pointed");
  const picks = all(".table :is(.pickable, .refused, .answers .button)").filter(isOffered);
  const hint = picks.length ? all('.table [data-key="hint"]') : [];
  return pointed.length ? pointed : [...picks, ...all(".table .bar .button"), ...hint];
}

/** The choices are left out while the page is about to turn by itself. */
function atTable() {
  const lines = grouped(runsIn(".summons, .table .banner, .sky [data-announce], .host [data-spoken]"));
  if (one("[data-wait]") && !one(".countdown")) return lines;
  const choices = choicesAtTable();
  const noted = all(".table .noted").filter((thing) => thing.matches(SEAT) && !choices.includes(thing));
  return [...lines, ...noted.map((seat) => described(seat, false)), ...choices.map((thing) => described(thing, true))];
}

/** Neither folded away nor scrolled past. @param {HTMLElement} run */
function isAhead(run) {
  const top = run.closest("[data-scroll]")?.getBoundingClientRect().top ?? 0;
  return !run.closest("details:not([open]) .items") && run.getBoundingClientRect().bottom > top;
}

/** @param {Passage[]} passages */
function numbered(passages) {
  const keys = passages.map((each) => each.key);
  return passages
    .map((each, at) => ({ ...each, key: `${each.key}\n${keys.slice(0, at).filter((key) => key === each.key).length}` }))
    .filter((each) => each.runs.length);
}

/** What a loudspeaker reads. @param {HTMLElement} part */
export const linesOf = (part) => numbered(grouped(runsIn("[data-spoken], [data-only-said]", part)));

/** Each line and each choice of the open sheet, or else of the page. */
export function everything() {
  const sheet = one("[data-sheet]:not([hidden])");
  if (!sheet && one(".table")) return numbered(atTable().map(lightingSeats));
  const title = one("main .top h2") ? "" : "h1, ";
  const parts = sheet ? [".sheet .inside", ".sheet .main", ".choices .button:not(.main)"] : [`${title}.summons, main`];
  const runs = parts.flatMap((part) => runsIn(part, sheet ?? document));
  return numbered(grouped(runs.filter((run) => !run.closest(SMALL_PRINT) && isAhead(run))));
}
