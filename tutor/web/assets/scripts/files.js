/** Files on their way into a message and out of a reply, in base64. */

import { all, one } from "./dom.js";
import { setStage } from "./stage/fitting.js";

/** @import { Reply, SentFile } from "./link.js" */

/** The browser inside a chat app, where a download saves nothing and gives no sign of it. */
export const isInAnApp = /\bLine\/|FBAN|FBAV|Instagram|MicroMessenger|; wv\)/.test(navigator.userAgent);
/** Chromium says that it can share any file, and then refuses all of ours but these. @type {Record<string, string>} */
const SHARED_BY_CHROMIUM = { csv: "text/csv", html: "text/html" };

/** The strip that tells of the last file, and the screen that it came with. @type {{strip: Element, screen?: string} | null} */
let offered = null;

/**
 * @param {Blob} file
 * @returns {Promise<string>} Empty if it cannot be read.
 */
export function encoded(file) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result ?? "").split(";base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/**
 * What is too big goes by its name alone, so that the page can say so.
 * @param {HTMLInputElement} input
 * @returns {Promise<SentFile[]>}
 */
export async function filesIn(input) {
  const files = [];
  let room = Number(input.dataset.room);
  for (const file of [...(input.files ?? [])]) {
    const fits = file.size <= Math.min(room, Number(input.dataset.most));
    if (fits) room -= file.size;
    files.push({ name: file.name, size: file.size, content: fits ? await encoded(file) : null });
  }
  input.value = "";
  return files;
}

/** @param {Reply} reply */
export function fileOf({ file: name = "", content = "" }) {
  const text = atob(content);
  const type = SHARED_BY_CHROMIUM[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  return new File([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], name, { type });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A laptop may have a share sheet too, but whoever saves a file there wants it in a folder.
 * @param {File} file
 */
function canShare(file) {
  const isRefused = "userAgentData" in navigator && !file.type.startsWith("text/");
  return !isRefused && matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.({ files: [file] }));
}

const screenNow = () => one("[data-screen]")?.dataset.screen;

/** The strip stays through each redrawing, until its screen is left. */
export function showFileStrip() {
  if (offered?.screen !== screenNow()) offered = null;
  if (!offered || offered.strip.isConnected) return;
  one("#app header")?.after(offered.strip);
  if (one(".table")) setStage();
}

/**
 * Downloads the reply's file, or offers the share sheet, or says that neither can be done.
 * @param {Reply} reply
 * @param {() => void} onTaken
 */
export function handOver(reply, onTaken) {
  // A table needs the room back, and its next game is the same screen.
  if (reply.strip || one(".table")) {
    offered?.strip.remove();
    offered = null;
  }
  if (!reply.strip) return showFileStrip();
  const file = fileOf(reply);
  const drawn = Object.assign(document.createElement("template"), { innerHTML: reply.strip }).content;
  const parts = Object.fromEntries(all("[data-if]", drawn).map((part) => [part.dataset.if, part]));
  const showOnly = (/** @type {string[]} */ names) => Object.entries(parts).forEach(([name, part]) => (part.hidden = !names.includes(name)));
  const otherWays = isInAnApp ? (reply.wayOut ? ["leave"] : []) : ["download"];
  const saveOrSayWhyNot = () => {
    if (isInAnApp) return showOnly(reply.wayOut ? ["leaving", "leave"] : ["stuck"]);
    download(file);
    showOnly(canShare(file) ? ["downloaded", "share"] : ["downloaded"]);
    onTaken();
  };
  const onShared = () => {
    parts.choosing.hidden = true;
    onTaken();
  };
  // A share needs a tap of its own. One that is cancelled, or tapped twice, leaves the offer standing.
  parts.share.onclick = () => navigator.share({ files: [file] }).then(onShared, ({ name }) => /Abort|InvalidState/.test(name) || saveOrSayWhyNot());
  parts.download.onclick = saveOrSayWhyNot;
  parts.leave.setAttribute("href", reply.wayOut ?? "");
  if (canShare(file)) showOnly(["choosing", "share", ...otherWays]);
  else saveOrSayWhyNot();
  offered = { strip: drawn.children[0], screen: screenNow() };
  showFileStrip();
}
