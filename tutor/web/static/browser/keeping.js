/** Asks the browser to keep the site and the learner's progress, and tells the app what it has agreed to. */

import { one } from "./assets/scripts/dom.js";
import { isInAnApp } from "./assets/scripts/files.js";

/** @import { Message, Reply } from "../../assets/scripts/link.js" */

const ROOT = new URL("..", import.meta.url);
const VERSION = new URL(".", import.meta.url).pathname.split("/").reverse()[1];
const NEWS_SHOWN = 5000;

/** As `SiteBrowser` has them. Only iOS has `standalone`, and only there does a home-screen app start with empty storage. */
const facts = { keeps_storage: false, works_offline: false, is_installed: "standalone" in navigator && Boolean(navigator.standalone) };
let hasAsked = false;
let isRegistered = false;

/** Whether anyone had begun anything here by the last visit. */
export const hasBegun = document.documentElement.hasAttribute("data-begun");

/**
 * A chat app's storage goes with its cache, whatever it says.
 * @param {"persist" | "persisted"} how
 */
async function askToKeep(how) {
  facts.keeps_storage = !isInAnApp && Boolean(await navigator.storage?.[how]?.().catch(() => false));
}

/** The service worker stores the pages last. */
async function lookForOffline() {
  const isStored = await caches.match(new URL("index.html", ROOT), { cacheName: `${ROOT} ${VERSION}` });
  return (facts.works_offline = Boolean(isStored && (await navigator.serviceWorker.getRegistration(ROOT))?.active));
}

const known = Promise.allSettled([askToKeep("persisted"), lookForOffline()]);

/** It is called once the program has been downloaded, so that nothing is fetched twice, and Python need not have started. */
export async function keepForOffline() {
  if (isRegistered) return;
  isRegistered = true;
  await known;
  // An update goes unremarked.
  const news = navigator.serviceWorker?.controller || facts.works_offline ? null : one("#offline");
  navigator.serviceWorker?.addEventListener("controllerchange", async () => {
    if (!(await lookForOffline()) || !news?.isConnected) return;
    news.hidden = false;
    setTimeout(() => news.remove(), NEWS_SHOWN);
  });
  navigator.serviceWorker?.register(new URL("service-worker.js", ROOT)).catch(() => undefined);
}

/**
 * @param {(message: Message & {browser: typeof facts}) => Promise<Reply & {hasBegun?: boolean}>} send
 * @returns {(message: Message) => Promise<Reply>}
 */
export const keeping = (send) => async (message) => {
  await known;
  const reply = await send({ ...message, browser: facts });
  try {
    localStorage.setItem("tabletop-tutor-begun", String(reply.hasBegun));
  } catch {
    // The app says so itself.
  }
  // Firefox puts the question to the user, so it waits until there is something to keep.
  if (reply.hasBegun && !hasAsked) askToKeep("persist");
  hasAsked ||= Boolean(reply.hasBegun);
  return reply;
};
