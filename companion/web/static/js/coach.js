// Each rule is explained once: until its player says that they have it, or moves on to another decision.
import { onTap } from "./regions.js";
import { remembered } from "./remembered.js";
import { setting } from "./settings.js";

const table = document.querySelector("main").dataset;
const told = remembered("tips told");
let showing;

function show() {
  if (showing && showing.question !== table.question && showing.question) told.add(showing.tip);
  const tips = [...document.querySelectorAll("[data-tip]")];
  const next = setting("coach", "yes") === "yes" && tips.find((tip) => !told.has(tip.dataset.tip));
  for (const tip of tips) tip.hidden = tip !== next;
  showing = next && { tip: next.dataset.tip, question: table.question };
}

onTap("[data-tip-read]", (button) => {
  told.add(button.closest("[data-tip]").dataset.tip);
  show();
});
for (const event of ["redrawn", "setting"]) document.addEventListener(event, show);
show();
