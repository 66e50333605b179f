/** Carries messages to the program over HTTP, and keeps trying until one gets through. */

/**
 * @typedef {{name: string, size: number, content: string | null}} SentFile
 * @typedef {{page: string, waits?: true, action?: number, typed?: string | Record<string, string>, lesson?: string, bookmark?: string, files?: SentFile[], taken?: string}} Message
 * @typedef {{page: string, html?: string, file?: string, content?: string, strip?: string, wayOut?: string}} Reply
 * @typedef {"cut" | "lost" | "ended" | "hurried" | "signed_out" | null} Trouble
 * @typedef {(message: Message, unwanted?: AbortSignal) => Promise<Reply>} Send
 */

const PATIENCE = 2500;
const RETRY = 1000;
/** After so long with no reply, as after a sleep, the server may have gone for good without our hearing of it. */
const LOST = 60000;
/** While the server holds a message, a ping this often shows each that the other is there. It holds none for so many. */
const HELD = { pause: 2500, pings: 12 };

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Whether the server answers at all. It may be slow over an action and still be there. */
async function isThere() {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE - RETRY);
  try {
    await fetch("ping", { signal: stop.signal, cache: "no-store" });
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * One try. It is given up when the server stops answering, or after so long that the request must have been lost.
 * @param {Message} message
 * @param {AbortSignal} [unwanted]
 * @returns {Promise<Reply | number>} The reply, or else the status, which is 0 for a cut.
 */
async function post(message, unwanted) {
  const stop = new AbortController();
  const { pause, pings } = message.waits ? HELD : { pause: RETRY, pings: 10 };
  if (unwanted) unwanted.onabort = () => stop.abort();
  let isPending = true;
  (async () => {
    for (let waits = 0; waits < pings; waits++) {
      await sleep(pause);
      if (!isPending || !(await isThere())) break;
    }
    if (isPending) stop.abort();
  })();
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("act", { method: "POST", headers, body: JSON.stringify(message), signal: stop.signal });
    return response.ok ? await response.json() : response.status;
  } catch {
    return 0;
  } finally {
    isPending = false;
  }
}

/**
 * Sending a message twice is harmless, since an action counts only on the page that offered it.
 * @param {(trouble: Trouble) => void} report
 * @param {() => boolean} holdsTyping A reload would then lose it.
 * @returns {Send}
 */
export function overHttp(report, holdsTyping) {
  let isTroubled = false;
  let heardAt = Date.now();
  return async (message, unwanted) => {
    let hasEnded = false;
    while (!unwanted?.aborted) {
      // The notice of a trouble must go as soon as the server is back, so that try is not held.
      const reply = await post(isTroubled ? { ...message, waits: undefined } : message, unwanted);
      if (unwanted?.aborted) break;
      isTroubled = typeof reply === "number";
      if (typeof reply !== "number") {
        heardAt = Date.now();
        report(null);
        return reply;
      }
      if (reply === 401 && !holdsTyping()) location.reload();
      hasEnded ||= reply === 410;
      const isLost = reply === 0 && Date.now() - heardAt > LOST;
      report(hasEnded ? "ended" : reply === 429 ? "hurried" : isLost ? "lost" : "cut");
      await sleep(RETRY);
    }
    return { page: message.page };
  };
}

/** The cookie signs this browser out at its next request, however long the network is down. */
export async function signOut() {
  document.cookie = "tabletop-tutor-leave=1; path=/; SameSite=Lax";
  while (!(await fetch("leave", { method: "POST" }).catch(() => null))) await sleep(RETRY);
  location.reload();
}
