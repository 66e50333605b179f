/** The page's end of the worker in which Python runs. */

/** @import { Message, Reply } from "../../assets/scripts/link.js" */

/**
 * @param {object} arrival
 * @param {(bytes: number) => void} onLoaded
 * @param {() => void} onFailure
 * @returns {(message: Message) => Promise<Reply>}
 */
export function inWorker(arrival, onLoaded, onFailure) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: Reply) => void)[]} */
  const waiting = [];
  worker.onerror = onFailure;
  worker.onmessage = ({ data }) => {
    if (data.failure) onFailure();
    else if (data.loaded) onLoaded(data.loaded);
    else waiting.shift()?.(JSON.parse(data.reply));
  };
  // WebKit would freeze the worker of a page that is left, with any lock that it holds (its bug 283528).
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  worker.postMessage({ arrival });
  return (message) => new Promise((done) => {
    waiting.push(done);
    worker.postMessage({ message });
  });
}
