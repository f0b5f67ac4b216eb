// Getting the service worker, and with it all the site's files. A new version is taken only as the page opens.
const { serviceWorker } = navigator;

const nextController = () => new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));

async function firstVisit(onProgress) {
  let cause = "DownloadError";
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data.downloaded) onProgress(data.downloaded);
    if (data.failed === "QuotaExceededError") cause = data.failed;
  });
  const failure = () => Object.assign(new Error("The site's files could not be kept."), { name: cause });
  const registration = await serviceWorker.register("service-worker.js").catch((error) => {
    throw error.name === "TypeError" ? failure() : error;
  });
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw failure();
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

// Ends only if the new version must go on waiting.
async function takeNewVersion(waiting) {
  const { port1, port2 } = new MessageChannel();
  nextController().then(() => location.reload());
  waiting.postMessage("take-over", [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
}

export async function install({ mayUpdate, onProgress }) {
  serviceWorker.startMessages();
  let registration = await serviceWorker.getRegistration();
  // One that was found may be another site's, further up the path.
  if (!registration?.active || registration.scope !== new URL(".", location).href) {
    registration = await firstVisit(onProgress);
  } else if (registration.waiting && mayUpdate && serviceWorker.controller) {
    await takeNewVersion(registration.waiting);
  }
  if (serviceWorker.controller?.scriptURL !== registration.active.scriptURL) {
    const claimed = nextController();
    registration.active.postMessage("claim");
    await claimed;
  }
}
