// Adding and removing seats, and keeping the choices that bots rule out from being made.
import { isEdited, remember, restoreTyping, unfold } from "./typed.js";

const form = document.getElementById("new-table");
const rows = [...form.querySelectorAll(".seat-row")];
const fewer = document.getElementById("fewer");
const more = document.getElementById("more");
const seats = document.getElementById("seat-count");
const needsTracking = (level) => level.value && !("anyMode" in level.dataset);

function show() {
  const count = Number(seats.value);
  rows.forEach((row, index) => (row.hidden = row.disabled = index >= count));
  fewer.disabled = count <= Number(fewer.dataset.least);
  more.disabled = count === rows.length;

  const bots = rows.slice(0, count).some((row) => needsTracking(row.querySelector("[name=bot]").selectedOptions[0]));
  for (const [name, needed, barred] of [["mode", "tracked", "assist"], ["cards", "app", "real"]]) {
    const option = form.querySelector(`[name=${name}][value=${barred}]`);
    if (!option) continue;
    option.disabled = bots;
    if (bots) form.elements[name].value = needed;
  }
  const withCardboard = document.getElementById("with-cardboard");
  withCardboard.hidden = withCardboard.disabled = form.elements.cardboard.value === "no";
  const cards = document.getElementById("cards");
  if (cards) cards.hidden = cards.disabled = form.elements.mode.value === "assist";
}

function addSeats(count) {
  seats.value = Number(seats.value) + count;
  remember(seats);
  show();
}

fewer.addEventListener("click", () => addSeats(-1));
more.addEventListener("click", () => addSeats(1));
form.addEventListener("change", show);
restoreTyping().restored.filter(isEdited).forEach(unfold);
show();
