// The two inputs that need no server until they are complete: dice tapped one by one, and ships shared out.
import { onTap } from "./regions.js";
import { act } from "./send.js";
import { remember } from "./typed.js";
import { own, save } from "./unsent.js";
import { words } from "./words.js";

function showFaces() {
  const faces = own().answers.faces ?? [];
  for (const pad of document.querySelectorAll("[data-dice]")) {
    const soFar = words("dice-so-far", { faces: faces.join(" + "), count: faces.length, all: pad.dataset.dice });
    pad.querySelector("output").value = faces.length ? soFar : "";
    pad.querySelector('[data-face=""]').hidden = !faces.length;
  }
}

onTap("[data-face]", (button) => {
  const wanted = Number(button.closest("[data-dice]").dataset.dice);
  const faces = (own().answers.faces ??= []);
  if (!button.dataset.face) faces.pop();
  else if (faces.length < wanted) faces.push(Number(button.dataset.face));
  if (!faces.length) delete own().answers.faces;
  save();
  showFaces();
  if (faces.length === wanted) act({ type: "dice", faces });
});

function recount(form) {
  const inputs = [...form.querySelectorAll("input")];
  const rest = inputs.reduce((left, input) => left - Number(input.value), Number(form.dataset.share));
  form.querySelector("output").value = rest;
  form.querySelector(".primary").disabled = rest !== 0;
  for (const input of inputs) {
    const row = input.closest("fieldset");
    row.classList.toggle("empty", Number(input.value) === 0);
    row.querySelector('[data-step="1"]').disabled = rest <= 0 || Number(input.value) >= Number(input.max);
  }
}

onTap("[data-step]", (button) => {
  const input = button.closest("fieldset").querySelector("input");
  input.stepUp(Number(button.dataset.step));
  remember(input);
  recount(button.form);
});

export function showInputs() {
  showFaces();
  document.querySelectorAll("[data-share]").forEach(recount);
}

for (const event of ["input", "redrawn"]) document.addEventListener(event, showInputs);
