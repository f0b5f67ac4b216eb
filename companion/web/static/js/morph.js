// Turns the page into a newer drawing of itself, and keeps focus and open panels.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";
import { isEdited, nameFields } from "./typed.js";

const main = document.querySelector("main");
// Each region as the server last drew it. One that has not changed is not touched.
let drawn = nameRegions(main);
namePanels(main);

function nameRegions(root) {
  const regions = new Map();
  for (const region of root.querySelectorAll("[data-region]")) {
    region.id ||= `region-${region.dataset.region}`;
    regions.set(region.id, region.outerHTML);
  }
  return regions;
}

// A panel keeps the title that the server gave it, since a browser may translate the one that shows.
function namePanels(root) {
  for (const panel of root.querySelectorAll("details")) {
    panel.dataset.title = panel.id || panel.querySelector("summary")?.textContent;
  }
}

function keepPanelsOpen(fresh) {
  const open = new Set([...main.querySelectorAll("details[open]")].map((panel) => panel.dataset.title));
  for (const panel of fresh.querySelectorAll("details")) {
    if (open.has(panel.dataset.title)) panel.open = true;
  }
}

export function morph(fresh) {
  const isNewQuestion = fresh.dataset.question !== main.dataset.question;
  nameFields(fresh);
  const regions = nameRegions(fresh);
  namePanels(fresh);
  keepPanelsOpen(fresh);

  function needsMorphing(old, next) {
    if (regions.has(old.id)) return regions.get(old.id) !== drawn.get(old.id);
    if (old !== document.activeElement || !old.dataset.key) return true;
    // Even putting the same text back would move the caret.
    if (old.dataset.key === next.dataset.key && !(isNewQuestion && old.closest(".decision"))) return !isEdited(old);
    old.blur();
    return true;
  }

  Idiomorph.morph(main, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: needsMorphing,
      beforeAttributeUpdated: (name, element) => !(name === "style" && "keepStyle" in element.dataset),
    },
  });
  drawn = regions;
  Object.assign(main.dataset, fresh.dataset);
}
