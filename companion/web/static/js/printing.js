// The Print page: redraw the preview when a choice changes, and download what is chosen.

import { remember, restore } from "./print-choices.js";
import { offerExports } from "./print-exports.js";
import { fetched, problemOf } from "./print-requests.js";

const form = document.querySelector("#order");
const preview = document.querySelector("#preview");
const summary = document.querySelector("#summary");

const query = () => String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
// The choices that decide which parts and pieces there are.
const BOX = ["mission", "only-new", "build", "players", "paper"];
const box = () => BOX.map((name) => new FormData(form).get(name)).join();

function complain(error) {
  const again = Object.assign(document.createElement("button"), { textContent: form.dataset.again, onclick: refresh });
  preview.replaceChildren(problemOf(error), again);
}

// Fills a list of tick boxes afresh, and keeps the ticks of those that are still in it.
function refill(list, html) {
  const ticked = new Set([...list.querySelectorAll(":checked")].map((input) => input.value));
  list.innerHTML = html;
  for (const input of list.querySelectorAll("input")) input.checked = ticked.has(input.value);
}

function showMatchingPieces() {
  const words = form.elements.pieces.value.toLowerCase().split(/\s+/);
  const labels = [...form.querySelectorAll("#pieces label")];
  for (const label of labels) {
    const names = label.dataset.name.toLowerCase();
    label.hidden = !words.every((word) => names.includes(word)) && !label.control.checked;
  }
  document.querySelector("#no-pieces").hidden = !labels.length || labels.some((label) => !label.hidden);
}

// Not the form's, since on a slow network it can be changed before this script has come.
let partsBox = null;
let piecesBox = null;

async function refreshLists() {
  const now = box();
  if (partsBox !== now) {
    const page = new DOMParser().parseFromString(await fetched(`${form.dataset.page}?${query()}`), "text/html");
    refill(document.querySelector("#parts"), page.querySelector("#parts").innerHTML);
    partsBox = now;
  }
  if (piecesBox !== now && form.elements.what.value === "pieces") {
    refill(document.querySelector("#pieces"), await fetched(`${form.dataset.pieces}?${query()}`));
    showMatchingPieces();
    piecesBox = now;
  }
}

async function redraw() {
  preview.ariaBusy = "true";
  summary.textContent = "";
  try {
    let choices, html;
    // Choices that are made meanwhile are picked up when a build ends.
    do {
      choices = query();
      history.replaceState(null, "", `${form.dataset.page}?${choices}`);
      await refreshLists();
      if (choices === query()) html = await fetched(`${form.dataset.preview}?${choices}`);
    } while (choices !== query());
    preview.innerHTML = html;
  } catch (error) {
    complain(error);
  }
  summary.textContent = preview.querySelector("[data-summary]")?.dataset.summary ?? "";
  preview.ariaBusy = "false";
}

let drawing = null;

// One build at a time.
function refresh() {
  document.querySelector("#calibration").search = query();
  drawing ??= redraw().finally(() => (drawing = null));
  return drawing;
}

let downloading = false;

// A tap during a build waits for it, so that no tap is lost and a bad choice is told on this page.
async function download() {
  if (downloading) return;
  downloading = true;
  await refresh();
  const problem = preview.querySelector(".problem");
  if (problem) problem.scrollIntoView({ block: "center" });
  else location.assign(`${form.action}?${query()}`);
  setTimeout(() => (downloading = false), 1000);
}

form.addEventListener("change", (event) => {
  document.querySelector("#refused")?.remove();
  remember(event.target);
  refresh();
});
form.elements.pieces.addEventListener("input", showMatchingPieces);
form.addEventListener("keydown", (event) => {
  // In a field, Enter means "show me" and not "download".
  if (event.key === "Enter" && event.target.matches("input")) {
    event.preventDefault();
    refresh();
  }
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  download();
});
offerExports(preview);
restore(form);
refresh();
