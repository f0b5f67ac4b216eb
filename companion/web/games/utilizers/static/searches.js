// A hint and the warning of a win take a search. The page says which it lacks, and is drawn again when that is found.
import { redraw } from "../../js/regions.js";
import { setting } from "../../js/settings.js";

const table = document.querySelector("main").dataset;
const asked = new Set();
let lastWarning;

const warns = () => setting("warn", "yes") === "yes";

function withdrawWarning() {
  lastWarning = null;
  document.querySelector(".threat-awaited")?.replaceChildren();
}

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
    else if (key === `${table.revision} ${address}`) withdrawWarning();
  } catch {
    // The page is drawn again when the laptop is back, and asks again then.
    asked.delete(key);
  }
}

// The last warning holds its place, faded, so that the buttons beneath it do not jump at every move.
function holdPlace() {
  const awaited = document.querySelector(".threat-awaited");
  if (!awaited) lastWarning = document.querySelector(".threat")?.cloneNode(true);
  else if (lastWarning) awaited.replaceChildren(lastWarning.cloneNode(true));
}

function searchWhatIsLacking() {
  document.documentElement.toggleAttribute("data-warn", warns());
  holdPlace();
  for (const lacking of document.querySelectorAll("[data-search]")) {
    if (warns() || !lacking.matches(".threat-awaited")) search(lacking.dataset.search);
  }
}

document.addEventListener("redrawn", searchWhatIsLacking);
document.addEventListener("setting", searchWhatIsLacking);
searchWhatIsLacking();
