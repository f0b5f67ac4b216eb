// Picks are the taps that narrow a choice. The server draws the page from them, and keeps none.
import { own, save, unsent } from "./unsent.js";

const page = document.querySelector("main").dataset;
// These show a player's cards on a passed phone, so they do not outlive the page.
const holder = {};

function homeOf(name) {
  if (name === "as" || name === "peek") return holder;
  return name.startsWith("show-") ? unsent.panels : own().picks;
}

export function pick(choices) {
  for (const [name, value] of Object.entries(choices)) {
    if (value === null) delete homeOf(name)[name];
    else homeOf(name)[name] = value;
  }
  save();
}

export const isNarrowing = () => Object.keys(own().picks).some((name) => name !== "seen");

export const allPicks = () => ({ ...own().picks, ...unsent.panels, ...holder });

export function pickQuery() {
  const query = new URLSearchParams(allPicks());
  if (page.table) query.set("question", own().question);
  return query;
}

export function dropPicks(isKept) {
  pick(Object.fromEntries(Object.keys(allPicks()).filter((name) => !isKept(name)).map((name) => [name, null])));
}

// An address may name picks, as a link to a calculator does.
if (location.search) {
  pick(Object.fromEntries(new URLSearchParams(location.search)));
  history.replaceState(null, "", location.pathname + location.hash);
}
