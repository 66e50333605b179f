/** The way out of LINE's own browser, which saves no file and keeps nothing for offline use. */

import { encoded, fileOf } from "./assets/scripts/files.js";

/** @import { Message, Reply } from "../../assets/scripts/link.js" */

const isInLine = /\bLine\//.test(navigator.userAgent);
/** LINE hands an address with this in its query to the real browser. */
const OUTSIDE = "openExternalBrowser";
const CARRIED = "#progress=";
/** Android passes no more than about half a megabyte from one app to another. */
const LONGEST = 200_000;
/** Milliseconds for LINE to take the address. A download begun meanwhile could be cut off. */
const HANDING_OVER = 1500;

// No host is sent this part of an address. It leaves at once, so that it is not bookmarked or passed on, and outlasts a reload.
if (location.hash.startsWith(CARRIED)) history.replaceState({ carried: location.hash.slice(CARRIED.length) }, "", location.pathname + location.search);
/** A progress file that has come in the address, deflated and in base64. @type {string} */
export const carried = history.state?.carried ?? "";

/** Once for each tab. Someone who has progress in LINE would not find it outside, so this is for newcomers. */
export async function leaveLine() {
  const outside = new URL(location.href);
  if (!isInLine) return;
  try {
    if (sessionStorage.getItem(OUTSIDE)) return;
    sessionStorage.setItem(OUTSIDE, "tried");
  } catch {
    return;
  }
  if (outside.searchParams.has(OUTSIDE)) return;
  outside.searchParams.set(OUTSIDE, "1");
  location.replace(outside);
  await new Promise((done) => setTimeout(done, HANDING_OVER));
}

/**
 * Gives each progress file a link that takes it to the real browser.
 * @param {(message: Message) => Promise<Reply>} send
 * @returns {(message: Message) => Promise<Reply>}
 */
export const withWayOut = (send) => async (message) => {
  const reply = await send(message);
  if (!isInLine || !reply.file?.endsWith(".json")) return reply;
  const packed = await encoded(await new Response(fileOf(reply).stream().pipeThrough(new CompressionStream("deflate"))).blob());
  return packed.length > LONGEST ? reply : { ...reply, wayOut: `${location.pathname}?${OUTSIDE}=1${CARRIED}${packed}` };
};
