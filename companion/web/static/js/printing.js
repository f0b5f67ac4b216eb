// The Print page: redraw the preview when a choice changes, and remember the printer for next time.

const form = document.querySelector("#order");
const preview = document.querySelector("#preview");
const STORE = "starfold-printer-1";
const PRINTER = ["paper", "layout", "flip", "x", "y", "ink"];
// Where Letter is the usual paper.
const LETTER = /-(US|CA|MX|PH|CL|CO)$/;

const query = () => String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));

function restore() {
  let saved = { paper: LETTER.test(navigator.language) ? "letter" : "a4" };
  try {
    saved = JSON.parse(localStorage.getItem(STORE)) ?? saved;
  } catch {
    // Private windows may have no storage.
  }
  const asked = new URLSearchParams(location.search);
  for (const name of PRINTER) {
    if (saved[name] && !asked.has("paper")) form.elements[name].value = saved[name];
  }
}

function remember() {
  try {
    localStorage.setItem(STORE, JSON.stringify(Object.fromEntries(PRINTER.map((name) => [name, form.elements[name].value]))));
  } catch {
    // As above.
  }
}

async function fetched(address) {
  const response = await fetch(address, { headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error((await response.json()).error);
  return response.text();
}

function complain(error) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  problem.textContent = error instanceof TypeError ? "The laptop does not answer. Is Starfold still running?" : error.message;
  const again = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: refresh });
  preview.replaceChildren(problem, again);
}

// The parts depend on the number of players.
async function refreshParts(choices) {
  const page = new DOMParser().parseFromString(await fetched(`${location.pathname}?${choices}`), "text/html");
  document.querySelector("#parts").replaceWith(page.querySelector("#parts"));
}

let players = form.elements.players.value;

// One build at a time: choices made meanwhile are picked up when it ends.
async function refresh() {
  if (preview.ariaBusy === "true") return;
  preview.ariaBusy = "true";
  try {
    let choices, html;
    while (choices !== query() || players !== form.elements.players.value) {
      if (players !== form.elements.players.value) {
        players = form.elements.players.value;
        await refreshParts(query());
      }
      choices = query();
      history.replaceState(null, "", `?${choices}`);
      html = await fetched(`${form.dataset.preview}?${choices}`);
    }
    preview.innerHTML = html;
  } catch (error) {
    complain(error);
  }
  preview.ariaBusy = "false";
}

function changed() {
  document.querySelector("#calibration").search = query();
  refresh();
}

form.addEventListener("change", () => {
  remember();
  changed();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  changed();
});
restore();
changed();
