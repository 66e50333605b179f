/** A lesson's text stays in this browser until the program has it, and so outlasts a restart of either. */

import { one } from "./dom.js";

const KEY = "tabletop-tutor-draft";

/** @typedef {{lesson: string, typed: string}} Draft */

/** @param {ParentNode} [within] */
export const lessonField = (within = document) => /** @type {HTMLTextAreaElement | null} */ (one("[data-lesson]", within));

/** @returns {Draft | null} */
export function keptDraft() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Draft | null} draft */
function store(draft) {
  try {
    if (draft) localStorage.setItem(KEY, JSON.stringify(draft));
    else localStorage.removeItem(KEY);
  } catch {
    // A browser that keeps nothing still has the text on its page.
  }
}

export function keepDraft() {
  const field = lessonField();
  if (field) store({ lesson: field.dataset.lesson ?? "", typed: field.value });
}

/** @param {{lesson?: string, typed?: unknown}} arrived */
export function dropDraft({ lesson, typed }) {
  const draft = keptDraft();
  if (draft && draft.lesson === lesson && draft.typed === typed) store(null);
}
