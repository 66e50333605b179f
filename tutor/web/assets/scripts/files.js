/** Files on their way into a message and out of a reply, in base64. */

/** @import { SentFile } from "./link.js" */

/**
 * @param {File} file
 * @returns {Promise<string>} Empty if it cannot be read.
 */
function encoded(file) {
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

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const text = atob(content);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
