// Dice that are tapped one by one need no server until they are complete.
import { onTap } from "./regions.js";
import { act } from "./send.js";
import { own, save } from "./unsent.js";
import { words } from "./words.js";

export function showFaces() {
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

document.addEventListener("redrawn", showFaces);
