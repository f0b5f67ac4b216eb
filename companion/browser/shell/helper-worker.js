// The helper: it does the slow jobs that the app's worker sends through the page.
import { offer } from "./calls.js";
import { laterPacks, startPython } from "./python.js";

const started = startPython();

offer(self, {
  async work(job) {
    const { bridge } = await started;
    return { outcome: await bridge.work(job), hasGrown: [...laterPacks].some((name) => !name.startsWith("language-")) };
  },
});
