// The server draws every page. This fetches it again with the picks so far, and shows what has changed.
import { keepUp, stepIn } from "./keeping.js";
import { morph } from "./morph.js";
import { unanswered } from "./notices.js";
import { pickQuery } from "./picks.js";
import { own } from "./unsent.js";

const main = document.querySelector("main");
// Asks for the page without its frame.
const headers = { "X-Redraw": "yes" };
// Counts the requests for the page, so that an answer that has been overtaken is dropped.
let latest = 0;
let underWay;

function address() {
  const query = pickQuery();
  // What is folded away is left out, and drawn when it is opened.
  for (const region of document.querySelectorAll("details[data-region]:not([open])")) {
    query.append("closed", region.dataset.region);
  }
  return `${location.pathname}?${query}`;
}

export function redraw() {
  latest += 1;
  const mine = latest;
  const drawnFrom = { ...own().picks };
  underWay = fetch(address(), { headers, signal: timeout(10) }).then(async (response) => {
    const html = await response.text();
    if (mine !== latest) return;
    if (response.ok) await show(html, "tap", drawnFrom);
    else location.reload();
  });
  return underWay;
}

// The server answers when it has something newer than `shown()`, or with 204 when it has waited long enough.
export async function redrawOnNews(shown, signal) {
  await Promise.allSettled([underWay]);
  const asked = address();
  const before = latest;
  const drawnFrom = { ...own().picks };
  const response = await fetch(`${asked}&${new URLSearchParams(shown())}`, { headers, signal });
  const html = await response.text();
  // A page that a tap has overtaken is dropped. If it held news, the next poll is answered at once.
  if (response.status === 200 && asked === address() && before === latest) {
    latest += 1;
    await show(html, "news", drawnFrom);
  }
  return response;
}

async function show(html, cause, drawnFrom) {
  const earlierPrompt = main.dataset.prompt;
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  // Read before the browser can translate it.
  const step = stepIn(fresh);
  morph(fresh);
  const isOutdated = keepUp(drawnFrom, step);
  if (!isOutdated) main.dataset.drawn = latest;
  document.dispatchEvent(new CustomEvent("redrawn", { detail: { cause, earlierPrompt } }));
  if (isOutdated) await redraw();
}

// A page arrives drawn from no picks. No tap counts until it shows those that were made before it was left.
export async function takeUpUnsent() {
  if (!keepUp({}, stepIn(main))) return;
  main.dataset.busy = "restoring";
  await redraw().catch(unanswered);
  delete main.dataset.busy;
}

export function timeout(seconds, controller = new AbortController()) {
  setTimeout(() => controller.abort(), seconds * 1000);
  return controller.signal;
}

export function onTap(selector, handler) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) handler(element);
  });
}
