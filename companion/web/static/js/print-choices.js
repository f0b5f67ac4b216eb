// Remembers the Print page's choices from one game to the next, and from one visit to the next.

const STORE = "starfold-printer-1";
const KEPT = ["build", "players", "paper", "layout", "flip", "reverse", "x", "y", "degrees", "ink"];
// Where Letter is the usual paper.
const LETTER = /-(US|CA|MX|PH|CL|CO)$/;

function saved() {
  const usual = { paper: LETTER.test(navigator.language) ? "letter" : "a4" };
  try {
    return { ...usual, ...JSON.parse(localStorage.getItem(STORE)) };
  } catch {
    // Private windows may have no storage.
    return usual;
  }
}

// An address that names the paper was made by this page, and holds all the choices itself.
export function restore(form) {
  const asked = new URLSearchParams(location.search);
  if (asked.has("paper")) return;
  for (const [name, value] of Object.entries(saved())) {
    const field = form.elements[name];
    if (!field || asked.has(name)) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
  }
}

// Only the field that changed, so that a game which cannot seat twelve does not make the page forget them.
export function remember(field) {
  if (!KEPT.includes(field.name)) return;
  const value = field.type === "checkbox" ? field.checked : field.value;
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...saved(), [field.name]: value }));
  } catch {
    // As above.
  }
}
