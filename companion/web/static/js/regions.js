// The server draws every page. This fetches it again with the taps so far, and swaps in what has changed.

export const picks = {};
const drawn = new Map([...document.querySelectorAll("[data-region]")].map((region) => [region.dataset.region, region.outerHTML]));
let latest = 0;
let underWay;

export function pick(choices) {
  for (const [name, value] of Object.entries(choices)) {
    if (value === null) delete picks[name];
    else picks[name] = value;
  }
}

function address() {
  const query = new URLSearchParams(picks);
  // What is folded away is left out, and drawn when it is opened.
  for (const region of document.querySelectorAll("details[data-region]:not([open])")) query.append("closed", region.dataset.region);
  return `${location.pathname}?${query}`;
}

export function redraw() {
  const mine = ++latest;
  underWay = fetch(address(), { signal: timeout(10) })
    .then((response) => response.text())
    .then((html) => mine === latest && show(html));
  return underWay;
}

// The server answers when it has something newer than `shown()`, or with 204 when it has waited long enough.
export async function redrawOnNews(shown, signal) {
  await Promise.allSettled([underWay]);
  const [asked, before] = [address(), latest];
  const response = await fetch(`${asked}&${new URLSearchParams(shown())}`, { signal });
  const html = await response.text();
  // A page that a tap has overtaken is dropped. If it held news, the next poll is answered at once.
  if (response.status === 200 && asked === address() && before === latest) {
    latest++;
    show(html);
  }
  return response;
}

function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // First, so that the next poll waits and does not interrupt a reload.
  Object.assign(document.querySelector("main").dataset, page.querySelector("main").dataset, { drawn: latest });
  const fresh = [...page.querySelectorAll("[data-region]")];
  if (fresh.length !== drawn.size) {
    // A seat was taken or lost, so this is a different page.
    location.reload();
    return;
  }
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
