// The page's end of the helper, a second Python for bots, printing and photos. It does one job at a time.
import { call } from "./calls.js";

// Many times what a slow phone needs for the largest kit.
const SECONDS_FOR_A_JOB = 600;
// Python never gives memory back, so a helper that has printed or read a photo is replaced once it is idle.
const SECONDS_IDLE = 45;
let worker;
let queue = Promise.resolve();
let timer;

export function startHelper() {
  worker ??= new Worker(new URL("helper-worker.js", import.meta.url), { type: "module" });
  return worker;
}

export function endHelper() {
  worker?.terminate();
  worker = undefined;
}

async function run(job) {
  clearTimeout(timer);
  const stopped = new Promise((_, reject) => {
    startHelper().onerror = () => reject(new Error("The helper broke down."));
    timer = setTimeout(() => reject(new Error("The job is overdue.")), SECONDS_FOR_A_JOB * 1000);
  });
  try {
    const { outcome, hasGrown } = await Promise.race([call(worker, "work", job), stopped]).finally(() => clearTimeout(timer));
    if (hasGrown) timer = setTimeout(endHelper, SECONDS_IDLE * 1000);
    return outcome;
  } catch (error) {
    endHelper();
    throw error;
  }
}

export function help(job) {
  const outcome = queue.then(() => run(job));
  queue = outcome.catch(() => {});
  return outcome;
}
