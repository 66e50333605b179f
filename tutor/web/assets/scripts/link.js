/** Carries messages to the program over HTTP, and keeps trying until one gets through. */

/**
 * @typedef {{name: string, size: number, content: string | null}} SentFile
 * @typedef {{page: string, action?: number, typed?: string | Record<string, string>, lesson?: string, bookmark?: string, files?: SentFile[]}} Message
 * @typedef {{page: string, html?: string, file?: string, content?: string}} Reply
 * @typedef {"cut" | "ended" | "signed_out" | null} Trouble
 * @typedef {(message: Message) => Promise<Reply>} Send
 */

const PATIENCE = 2500;
const RETRY = 1000;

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
 * @returns {Promise<Reply | number>} The reply, or else the status, which is 0 for a cut.
 */
async function post(message) {
  const stop = new AbortController();
  let isPending = true;
  (async () => {
    for (let waits = 0; waits < 10; waits++) {
      await sleep(RETRY);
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
  return async (message) => {
    let hasEnded = false;
    for (;;) {
      const reply = await post(message);
      if (typeof reply !== "number") {
        report(null);
        return reply;
      }
      if (reply === 401 && !holdsTyping()) location.reload();
      hasEnded ||= reply === 410;
      report(hasEnded ? "ended" : "cut");
      await sleep(RETRY);
    }
  };
}

/** The cookie signs this browser out at its next request, however long the network is down. */
export async function signOut() {
  document.cookie = "tabletop-tutor-leave=1; path=/; SameSite=Lax";
  while (!(await fetch("leave", { method: "POST" }).catch(() => null))) await sleep(RETRY);
  location.reload();
}
