/** Starts Python in a worker while a plain page is read, and then hands the page over to it. */

import { all, fieldsIn, one } from "./assets/scripts/dom.js";
import { start } from "./assets/scripts/page.js";
import { app, page, show } from "./assets/scripts/showing.js";
import { hasBegun, keepForOffline, keeping } from "./keeping.js";
import { carried, leaveLine, withWayOut } from "./line.js";
import { inWorker } from "./python.js";

const ROOT = new URL("..", import.meta.url);
const LAST_LANGUAGE = "tabletop-tutor-language";
const { homes = "", size = "" } = document.documentElement.dataset;
/** With no network, a page that was never visited is sent here, and named in the query. */
const address = new URLSearchParams(location.search).get("at") ?? decodeURIComponent(location.pathname.slice(ROOT.pathname.length));
const strip = /** @type {HTMLElement} */ (one("#starting"));
const meter = /** @type {HTMLProgressElement} */ (one("progress", strip));

/** @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(localStorage) ?? null;
  } catch {
    return null;
  }
}

/** The language last used here, or else the first of the browser's that the site has. */
function preferredLanguage() {
  const wanted = [withStorage((storage) => storage.getItem(LAST_LANGUAGE)) ?? [], navigator.languages].flat();
  const kinds = wanted.map((tag) => (tag === "zh" ? "zh-Hant" : tag)).flatMap((tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return [tag, `${language}-${script}`, language];
    } catch {
      // A system with no language set gives "C".
      return [];
    }
  });
  return kinds.find((tag) => homes.split(" ").includes(tag)) ?? page().lang;
}

/** @param {"starting" | "tap_kept" | "returning" | "welcome_back" | "cannot_start" | "too_old"} news */
function tell(news) {
  if (strip.dataset.news === "cannot_start") return;
  strip.hidden = false;
  strip.dataset.news = news;
  meter.hidden = news === "cannot_start" || news === "too_old";
  for (const line of all("p", strip)) line.hidden = line.dataset.news !== news;
}

/** @param {number} bytes */
function onLoaded(bytes) {
  meter.value = (0.8 * bytes) / Number(size);
  if (bytes >= Number(size)) keepForOffline();
}

/** @param {"cannot_start" | "too_old"} why */
function giveUp(why) {
  document.documentElement.removeAttribute("data-begun");
  tell(why);
}

const fail = () => giveUp("cannot_start");

/** @param {Event} event */
function keepTap(event) {
  const tapped = event.target instanceof Element ? event.target.closest("[data-act]") : null;
  if (tapped || event.type === "submit") event.preventDefault();
  if (!tapped) return;
  one(".kept")?.classList.remove("kept");
  tapped.classList.add("kept");
  tell("tap_kept");
}

/**
 * The live page may differ from the plain one, with the learner's progress in it or in their own language.
 * @param {HTMLElement} tapped
 */
function sameAs(tapped) {
  const heading = (/** @type {Element} */ each) => each.closest("section")?.querySelector("h2")?.textContent;
  const name = (/** @type {Element} */ each) => (each.querySelector("b") ?? each).textContent?.trim();
  const beside = all("[data-act]").filter((each) => heading(each) === heading(tapped));
  const isSameKey = (/** @type {HTMLElement} */ each) => Boolean(each.dataset.key) && each.dataset.key === tapped.dataset.key;
  return beside.find((each) => name(tapped) && name(each) === name(tapped))
    ?? beside.find((each) => (tapped.matches(".lead") ? each.matches(".lead") : !tapped.matches(".item") && isSameKey(each)));
}

async function run() {
  const isFront = address === "" || address === "index.html";
  const language = isFront ? preferredLanguage() : homes.split(" ").find((tag) => address.startsWith(`${tag}/`)) ?? page().lang;
  const isReturn = Boolean(history.state?.isLive);
  tell(isReturn ? "returning" : hasBegun && one("main.list") ? "welcome_back" : "starting");
  if (isFront && language !== page().lang) return location.replace(new URL(`${language}/index.html`, ROOT));
  for (const kind of ["click", "submit"]) app.addEventListener(kind, keepTap);
  // It came with Safari 16.4, as did what Pyodide needs. On an iPad, every browser is that Safari.
  if (!self.DecompressionStream) return giveUp("too_old");
  if (!hasBegun) await leaveLine();
  const send = withWayOut(keeping(inWorker({ address, language, isReturn, carried }, onLoaded, fail)));
  const first = await send({ page: "" });
  const [tapped, typed] = [one(".kept"), fieldsIn()[0]?.value];
  for (const kind of ["click", "submit"]) app.removeEventListener(kind, keepTap);
  // A browser asks for these again, or for the first time, after the address has changed.
  for (const link of document.querySelectorAll("link")) if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
  // From here on the app knows the place, so a reload must ask it, and not go by the address.
  history.replaceState({ ...history.state, isLive: true, carried: "" }, "", new URL(`${language}/index.html`, ROOT));
  app.dataset.page = first.page;
  show(first.html ?? "");
  strip.hidden = true;
  start(send);
  if (tapped) sameAs(tapped)?.click();
  else if (typed && fieldsIn()[0]) Object.assign(fieldsIn()[0], { value: typed }).dispatchEvent(new Event("input", { bubbles: true }));
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(LAST_LANGUAGE, page().lang)));
  keepForOffline();
}

run().catch(fail);
