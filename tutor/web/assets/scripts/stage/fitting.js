/** Makes the players as large as the table has room for, and runs its countdown. */

import { countDown } from "../calls.js";
import { all, one } from "../dom.js";

/** A figure's height in rem, in steps so coarse that one more line from the host seldom changes it. */
const SIZES = [1.5, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4.25, 5, 6, 7.5];
/** Below this step, the table leaves out what a tap on a seat can tell. At the very first, it leaves out the sky too. */
const FIRST_ROOMY = 4;

/** @type {number | undefined} */
let clock;

/** Styles alone cannot do it in Safari 15, which has no container queries. */
function fit() {
  const felt = one(".table > .felt");
  if (!felt) return;
  const hand = one(".table .hand");
  // Even a few cards may have names too long for one row.
  if (hand && hand.scrollWidth > hand.clientWidth) hand.classList.add("many");
  const fits = (/** @type {number} */ step) => {
    felt.style.setProperty("--figure", `${SIZES[step]}rem`);
    felt.classList.toggle("tight", step < FIRST_ROOMY);
    felt.classList.toggle("bare", step === 0);
    return felt.scrollHeight <= felt.clientHeight && felt.scrollWidth <= felt.clientWidth;
  };
  felt.classList.remove("crammed");
  let [least, most] = [0, SIZES.length - 1];
  while (least < most) {
    const step = Math.ceil((least + most) / 2);
    if (fits(step)) least = step;
    else most = step - 1;
  }
  felt.classList.toggle("crammed", !fits(least));
}

addEventListener("resize", fit);

export function setStage() {
  clearInterval(clock);
  const face = one("[data-left]");
  if (face) clock = countDown(face, Number(face.dataset.left));
  // The CSP allows no style in the page itself.
  for (const runner of all("[data-at]")) runner.style.setProperty("--at", runner.dataset.at ?? "");
  fit();
}
