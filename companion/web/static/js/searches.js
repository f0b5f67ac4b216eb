// A hint takes a search. The page says which it lacks, and is drawn again when that is found.
import { redraw } from "./regions.js";
import { setting } from "./settings.js";

const table = document.querySelector("main").dataset;
const asked = new Set();

async function showWhatWasFound() {
  const wasAwaited = document.querySelector(".hint[data-search]");
  await redraw();
  if (wasAwaited) document.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
}

async function search(address) {
  const key = `${table.revision} ${address}`;
  if (asked.has(key)) return;
  asked.add(key);
  try {
    const { status } = await fetch(address);
    if (status !== 204) await showWhatWasFound();
    else if (key === `${table.revision} ${address}`) document.dispatchEvent(new CustomEvent("nothing-found"));
  } catch {
    // The page is drawn again when the laptop is back, and asks again then.
    asked.delete(key);
  }
}

// A search that names a setting is made only while that is on.
function searchWhatIsLacking() {
  for (const { dataset } of document.querySelectorAll("[data-search]")) {
    if (!dataset.searchSetting || setting(dataset.searchSetting, "yes") === "yes") search(dataset.search);
  }
}

for (const event of ["redrawn", "setting"]) document.addEventListener(event, searchWhatIsLacking);
searchWhatIsLacking();
