// The server draws every page. This fetches it again with the taps so far, and swaps in what has changed.

export const picks = {};
const drawn = new Map([...document.querySelectorAll("[data-region]")].map((region) => [region.dataset.region, region.outerHTML]));
let latest = 0;

export function pick(choices) {
  for (const [name, value] of Object.entries(choices)) {
    if (value === null) delete picks[name];
    else picks[name] = value;
  }
}

export async function redraw() {
  const mine = ++latest;
  const query = new URLSearchParams(picks);
  // What is folded away is left out, and drawn when it is opened.
  for (const region of document.querySelectorAll("details[data-region]:not([open])")) query.append("closed", region.dataset.region);
  const response = await fetch(`${location.pathname}?${query}`, { signal: timeout(10) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (mine !== latest) return;
  const fresh = [...page.querySelectorAll("[data-region]")];
  if (fresh.length !== drawn.size) {
    // A seat was taken or lost, so this is a different page.
    location.reload();
    return;
  }
  Object.assign(document.querySelector("main").dataset, page.querySelector("main").dataset, { drawn: mine });
  for (const region of fresh) {
    const name = region.dataset.region;
    if (drawn.get(name) === region.outerHTML) continue;
    drawn.set(name, region.outerHTML);
    const old = document.querySelector(`[data-region="${name}"]`);
    if (old.open) region.open = true;
    old.replaceWith(region);
  }
  document.dispatchEvent(new Event("redrawn"));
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
