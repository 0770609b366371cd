// The reader's work, in the browser's own storage. `docs/browser.md` describes the format.
import { SITE } from "./site.js";

const PREFIX = `knights.v2.${SITE.root} `;
const FIRST_PREFIX = "knights.v1."; // read, but never changed: another edition may be using it
const unsaved = new Map(); // what storage refused, kept for as long as the page is open
const watchers = [];

const textOrNull = (value) => (typeof value === "string" ? value : null);

// Makes a whole record of anything. `code` is null while the book's own code is in place.
export function recordFrom(data) {
  return {
    code: textOrNull(data?.code),
    passed: textOrNull(data?.passed), // the last answer that passed
    verdict: ["passed", "failed"].includes(data?.verdict) ? data.verdict : "unknown", // its latest check
    relies: { ...data?.relies }, // by name, the code of the cells that this check needed
    undo: textOrNull(data?.undo), // what the latest reset took away
    earlier: Array.isArray(data?.earlier) ? data.earlier.filter(textOrNull) : [], // the newest first
  };
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// A name is "exercise:NAME", "cell:ID" or "prediction:ID".
export function load(name) {
  const current = unsaved.get(name) ?? stored(PREFIX + name);
  if (current || !name.startsWith("exercise:")) return recordFrom(current);
  // Version 1 kept "solved" when the code changed, so the verdict on this code is not known.
  const first = stored(FIRST_PREFIX + name.slice("exercise:".length));
  return recordFrom({ code: first?.code, passed: first?.solved === true ? first.code : null });
}

export function allNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
      if (key.startsWith(FIRST_PREFIX)) names.add(`exercise:${key.slice(FIRST_PREFIX.length)}`);
    }
  } catch {
    // Storage is turned off.
  }
  return [...names].sort();
}

export const isSaved = (name) => !unsaved.has(name);

// Every change starts from what is stored now, so that two tabs lose nothing.
export function update(name, change) {
  const record = load(name);
  change(record);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(record));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, record);
  }
  watchers.forEach((watcher) => watcher(name));
}

// Calls `watcher(name)` after a change here or in another tab. The name is null if it is not known.
export function watch(watcher) {
  watchers.push(watcher);
  window.addEventListener("storage", ({ key }) => watcher(key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null));
  window.addEventListener("pageshow", (event) => event.persisted && watcher(null));
}
