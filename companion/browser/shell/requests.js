// The app's requests, on their way from the service worker to Python and back.
import { call } from "./calls.js";
import { cookies, keepCookies } from "./cookies.js";
import { followFrame } from "./frame.js";

const { lang, dataset } = document.documentElement;
const SECONDS_TO_SAVE = 120;

// From this page, since not every browser saves a file that a service worker sends to a frame.
function save(name, { headers, body }) {
  const href = URL.createObjectURL(new Blob([body], { type: headers["Content-Type"] }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_SAVE * 1000);
}

// The page around the frame has words too, so it is loaded afresh.
function changeLanguage(reply) {
  const back = reply.headers.Location?.split("/app/").pop();
  if (back !== undefined) history.replaceState(null, "", `#/${back}`);
  location.replace(JSON.parse(dataset.pages)[reply.cookies[dataset.languageCookie]] + location.hash);
}

export async function answer(worker, request) {
  const reply = await call(worker, "answer", { ...request, cookies: { ...cookies(), [dataset.languageCookie]: lang } });
  keepCookies(reply.cookies);
  followFrame();
  const stay = { status: 204, headers: {} };
  if ((reply.cookies[dataset.languageCookie] || lang) !== lang) {
    changeLanguage(reply);
    return stay;
  }
  const name = reply.headers["Content-Disposition"]?.match(/^attachment; filename="?([^";]+)/)?.[1];
  if (!name || request.mode !== "navigate") return reply;
  save(name, reply);
  return stay;
}
