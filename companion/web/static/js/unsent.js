// All that has been picked or typed on this page and not sent yet. It outlives redraws, reloads and other pages.
const page = document.querySelector("main").dataset;
// A game goes on after a phone has closed its tab. Any other form is wanted only during one visit.
const storage = page.table ? localStorage : sessionStorage;
const PREFIX = "unsent ";
const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
const key = PREFIX + location.pathname;

// `typed` is in forms that stand apart from any decision, and `panels` are the picks that only open something.
export const unsent = JSON.parse(storage.getItem(key)) ?? { typed: {}, panels: {}, seats: {} };

// The part of the seat that the page acts for: its `picks` and typed `answers` towards its `question`.
export function own() {
  return (unsent.seats[page.seat ?? ""] ??= { question: page.question, picks: {}, answers: {} });
}

export function save() {
  unsent.time = Date.now();
  try {
    storage.setItem(key, JSON.stringify(unsent));
  } catch {
    // With the storage full or refused, it still lasts as long as the page does.
  }
}

for (const other of Object.keys(storage).filter((name) => name.startsWith(PREFIX))) {
  if (JSON.parse(storage.getItem(other)).time < Date.now() - KEPT_FOR_MS) storage.removeItem(other);
}
