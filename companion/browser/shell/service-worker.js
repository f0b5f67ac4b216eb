// Keeps the site's files for use with no network, and hands the app's requests to the page that runs the app.
// The build puts GROUPS before this: for each group of files, each file's path with its SHA-256 and size.
// "core" is downloaded at once, and any other group when one of its files is first wanted.
const ROOT = registration.scope;
const APP = `${ROOT}app/`;
const CACHE = `starfold ${ROOT}`;
const FILES = Object.assign({}, ...Object.values(GROUPS));
// Hosts do not agree on these, and a browser runs no module and no WebAssembly of another type.
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};
const downloads = new Map();

// By content, so two versions lie side by side, and share the files that have not changed.
const keyOf = (path) => `${ROOT}${path}?${FILES[path].sha256}`;
const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

async function pages() {
  const all = await clients.matchAll({ includeUncontrolled: true });
  return all.filter((client) => client.frameType === "top-level" && client.url.startsWith(ROOT));
}

async function tellPages(news) {
  for (const page of await pages()) page.postMessage(news);
}

async function download(path, onBytes) {
  const reader = (await fetch(keyOf(path), { cache: "no-store" })).body.getReader();
  const chunks = [];
  for (let chunk; !(chunk = await reader.read()).done;) {
    chunks.push(chunk.value);
    onBytes(chunk.value.length);
  }
  const body = await new Blob(chunks).arrayBuffer();
  const sha256 = hex(await crypto.subtle.digest("SHA-256", body));
  if (sha256 !== FILES[path].sha256) throw new Error(`${path} is not of this version.`);
  const headers = { "Content-Type": TYPES[path.split(".").pop()] ?? "application/octet-stream" };
  await (await caches.open(CACHE)).put(keyOf(path), new Response(body, { headers }));
}

const kept = (path) => caches.match(keyOf(path), { cacheName: CACHE });

async function keep(path, onBytes = () => {}) {
  if (await kept(path)) return onBytes(FILES[path].size);
  if (!downloads.has(path)) downloads.set(path, download(path, onBytes).finally(() => downloads.delete(path)));
  await downloads.get(path);
}

// With every group that the version before had, or else not at all.
async function install() {
  const earlier = (await (await caches.open(CACHE)).keys()).map(({ url }) => url.slice(ROOT.length).split("?")[0]);
  const groups = Object.values(GROUPS).filter((group) => group === GROUPS.core || earlier.some((path) => path in group));
  const paths = groups.flatMap(Object.keys);
  const total = paths.reduce((sum, path) => sum + FILES[path].size, 0);
  let done = 0;
  let told = 0;
  function onBytes(count) {
    done += count;
    if (done - told > total / 100) tellPages({ downloaded: (told = done) / total });
  }
  try {
    await Promise.all(paths.map((path) => keep(path, onBytes)));
  } catch (error) {
    await tellPages({ failed: error.name });
    throw error;
  }
}

async function dropOtherVersions() {
  // A still newer version may be gathering its files.
  if (registration.installing || registration.waiting) return;
  const cache = await caches.open(CACHE);
  const own = new Set(Object.keys(FILES).map(keyOf));
  await Promise.all((await cache.keys()).filter(({ url }) => !own.has(url)).map((key) => cache.delete(key)));
}

async function file(path) {
  const found = await kept(path);
  if (found) return found;
  const group = Object.values(GROUPS).find((group) => path in group);
  await Promise.all(Object.keys(group).map((each) => keep(each)));
  return kept(path);
}

function replyOf(page, request) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ request }, [port2]);
  let watch;
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
    // A page that has closed never replies, and a new version would wait for this request.
    watch = setInterval(async () => (await clients.get(page.id)) ?? reject(), 500);
  }).finally(() => {
    clearInterval(watch);
    port1.close();
  });
}

async function fromTheApp(request) {
  // A link that was opened in a tab of its own needs the page around it.
  if (request.destination === "document") return Response.redirect(`${ROOT}#/${request.url.slice(APP.length)}`);
  const { method, url, mode } = request;
  const asked = { method, url, mode, headers: Object.fromEntries(request.headers), body: await request.arrayBuffer() };
  // Only the page that runs the app replies.
  const { status, headers, body } = await Promise.any((await pages()).map((page) => replyOf(page, asked)));
  if (headers.Location) return Response.redirect(new URL(headers.Location, url), status);
  return new Response([204, 205, 304].includes(status) ? null : body, { status, headers });
}

// Each page has dozens of scripts, styles and pictures, and Python need make each only once.
async function staticFromTheApp(request) {
  const cache = await caches.open(CACHE);
  const key = `${request.url}?${FILES["packs/app.pack"].sha256}`;
  const found = await cache.match(key);
  if (found) return found;
  const response = await fromTheApp(request);
  if (response.status === 200) cache.put(key, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

addEventListener("message", (event) => {
  if (event.data === "claim") event.waitUntil(clients.claim());
  if (event.data === "take-over") {
    event.waitUntil(pages().then(async (open) => {
      // Another tab may be in the middle of a turn.
      if (open.length > 1) event.ports[0].postMessage("not now");
      else await skipWaiting();
    }));
  }
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  if (/^app\/(static|art)\//.test(path)) event.respondWith(staticFromTheApp(request));
  else if (request.url.startsWith(APP)) event.respondWith(fromTheApp(request));
  else if (Object.hasOwn(FILES, path)) event.respondWith(file(path));
});
