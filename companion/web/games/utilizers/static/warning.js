// The warning of a win, while its search is under way.
import { setting } from "../../js/settings.js";

let lastWarning;

function withdrawWarning() {
  lastWarning = null;
  document.querySelector(".threat-awaited")?.replaceChildren();
}

// The last warning holds its place, faded, so that the buttons beneath it do not jump at every move.
function holdPlace() {
  document.documentElement.toggleAttribute("data-warn", setting("warn", "yes") === "yes");
  const awaited = document.querySelector(".threat-awaited");
  if (!awaited) lastWarning = document.querySelector(".threat")?.cloneNode(true);
  else if (lastWarning) awaited.replaceChildren(lastWarning.cloneNode(true));
}

document.addEventListener("nothing-found", withdrawWarning);
for (const event of ["redrawn", "setting"]) document.addEventListener(event, holdPlace);
holdPlace();
