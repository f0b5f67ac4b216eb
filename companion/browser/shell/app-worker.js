// The worker that runs the Flask app, and the only one that touches the saved games.
import { call, offer } from "./calls.js";
import { fetchPack, startPython } from "./python.js";
import { mountStorage } from "./storage.js";

const FOLDER = "/data";
let device;

const started = startPython().then((python) => {
  python.bridge.import_app();
  return python;
});

offer(self, {
  // The language is only downloaded here, so that it is kept for later. The first request unpacks it.
  async start(language) {
    await Promise.all([started, fetchPack(`language-${language}`)]);
  },
  async open(root) {
    const { FS, bridge } = await started;
    await mountStorage(FS, FOLDER, root, () => call(self, "restart"));
    device = bridge.open_device(FOLDER, root, (job) => call(self, "help", job));
  },
  async answer(request) {
    return await (await started).bridge.answer(device, request);
  },
});
