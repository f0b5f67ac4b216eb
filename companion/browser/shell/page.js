// The first page: it loads the app behind a progress bar, and then shows it in a frame.
import { call, offer } from "./calls.js";
import { cookies, keepCookies } from "./cookies.js";
import { APP, isAppWanted, showApp, showFirstPage } from "./frame.js";
import { endHelper, help, startHelper } from "./helper.js";
import { install } from "./installing.js";
import { answer } from "./requests.js";

const { lang, dataset } = document.documentElement;
const progress = document.querySelector("progress");
// The share of the bar that is the download's.
const DOWNLOAD = 0.85;
const PROBLEMS = { DownloadError: "download", QuotaExceededError: "full", SecurityError: "refused", HeldError: "held" };
let worker;
let opening;
let isOpen = false;

// The page's template has a sentence for each state.
function show(state) {
  document.body.dataset.state = state;
  for (const each of document.querySelectorAll("[data-when]")) each.hidden = !each.dataset.when.split(" ").includes(state);
}

function stop(state) {
  isOpen = false;
  worker?.terminate();
  endHelper();
  showFirstPage();
  show(state);
}

function fail(error) {
  console.error(error);
  stop(PROBLEMS[error.name] ?? "unable");
  document.getElementById("cause").textContent = error.message.trim().split("\n").pop();
}

async function start() {
  if (!isSecureContext) return stop("insecure");
  // This throws if the browser refuses storage.
  cookies();
  await install({
    // Never at a table, where a turn may be half made.
    mayUpdate: location.hash.length <= 2,
    onProgress: (share) => (progress.value = DOWNLOAD * share),
  });
  progress.value = DOWNLOAD;
  show("starting");
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  offer(worker, { help, restart: () => location.reload() });
  await new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    call(worker, "start", lang).then(resolve, reject);
  });
  show("ready");
  return true;
}

// The tab that was opened last gets the games, and the one before stops. All its moves are saved already.
async function open() {
  await new Promise((resolve) => {
    const holdForGood = () => new Promise(() => resolve());
    navigator.locks.request(APP, { steal: true }, holdForGood).catch(() => stop("elsewhere"));
  });
  await call(worker, "open", APP);
  isOpen = true;
  navigator.storage.persist();
}

async function followAddress(hash) {
  document.body.classList.toggle("wanted", isAppWanted());
  if (!isAppWanted()) return showFirstPage();
  if (!(await started)) return;
  await (opening ??= open().catch(fail));
  if (isOpen && isAppWanted()) showApp(hash);
}

navigator.serviceWorker?.addEventListener("message", async ({ data: { request }, ports: [asker] }) => {
  if (!request) return;
  asker.postMessage(isOpen ? await answer(worker, request).catch(fail) : null);
  // A form is about to start a game, so a bot may soon be wanted.
  if (isOpen && request.method === "POST") startHelper();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("a[hreflang]")) keepCookies({ [dataset.languageCookie]: target.hreflang });
  if (target.closest("#again")) location.reload();
  const lacksNetwork = target.closest(".pdfs a") && !navigator.onLine;
  if (lacksNetwork) {
    event.preventDefault();
    target.closest(".pdfs").querySelector(".offline").hidden = false;
  }
});

addEventListener("beforeinstallprompt", (event) => (globalThis.offerToInstall = event));
addEventListener("hashchange", ({ newURL }) => followAddress(new URL(newURL).hash));
// A page that the browser keeps for its Back button must not go on holding the games.
addEventListener("pagehide", () => worker?.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const started = start().catch(fail);
followAddress(location.hash);
