/** Acts out, once each, the cues that a table's page carries. */

import { one } from "../dom.js";
import { ACTS } from "./acts.js";
import { beginSounds } from "./sounds.js";

/** @import { Cue } from "./acts.js" */

/** With more kinds than this, the reader has skipped ahead, and only the last is shown. */
const MOST_KINDS = 3;

let seen = { screen: "", number: -1 };

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A table that has just been opened or reloaded has none.
 * @param {string} screen
 * @returns {Cue[]}
 */
function newCues(screen) {
  const carried = one("[data-cues]")?.dataset.cues;
  if (!carried) return [];
  const cues = /** @type {Cue[]} */ (JSON.parse(carried));
  const before = seen;
  seen = { screen, number: cues[cues.length - 1]?.number ?? -1 };
  return before.screen === screen ? cues.filter((cue) => cue.number > before.number) : [];
}

/**
 * What is heard, and when, follows from the cues' kinds alone, and never from what else this screen shows.
 * @param {string} screen
 * @returns {Map<string, number>} How long each piece should wait before it shows what has become of it.
 */
export function actOut(screen) {
  const cues = newCues(screen);
  const waits = new Map();
  if (!cues.length) return waits;
  const sound = beginSounds();
  const kinds = [...new Set(cues.map((cue) => cue.kind))];
  let start = 0;
  for (const kind of kinds.length > MOST_KINDS ? [cues[cues.length - 1].kind] : kinds) {
    const { lands = 0, lasts, gap = lasts, play } = ACTS[kind];
    const alike = cues.filter((cue) => cue.kind === kind).slice(kinds.length > MOST_KINDS ? -1 : 0);
    alike.forEach((cue, at) => {
      const delay = start + at * gap;
      if (gap || !at) sound(kind, delay / 1000);
      if (!isStill()) play?.(cue, delay);
      for (const piece of cue.target ? [cue.target] : cue.who) if (!waits.has(piece)) waits.set(piece, delay + lands);
    });
    start += (alike.length - 1) * gap + lasts;
  }
  return waits;
}

// By a click, the thing that was meant has been hit, so it is safe to put everything in its place.
addEventListener(
  "click",
  () => {
    for (const each of document.getAnimations()) if (!(each instanceof CSSAnimation)) each.finish();
  },
  true,
);
