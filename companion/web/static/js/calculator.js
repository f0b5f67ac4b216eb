// A calculator's page is drawn from its picks. What is typed goes with every tap, so the answer is to what is shown.
import { numbersAreSound } from "./forms.js";
import { unanswered, withdraw } from "./notices.js";
import { pick } from "./picks.js";
import { onTap, redraw, takeUpUnsent } from "./regions.js";
import { whileRedrawing } from "./taps.js";
import { isEdited } from "./typed.js";

const isEmpty = (field) => !field.value && !field.validity.badInput;

onTap("[data-pick]", (button) => {
  if (![...document.forms].every((form) => numbersAreSound(form, isEmpty))) return;
  const edited = [...document.querySelectorAll("form [data-key]")].filter(isEdited);
  const typed = Object.fromEntries(edited.map((field) => [field.name, new FormData(field.form).get(field.name)]));
  pick({ attack: null, defence: null, ...typed, ...JSON.parse(button.dataset.pick) });
  withdraw();
  whileRedrawing(() => redraw().catch(unanswered));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!numbersAreSound(form, (field) => !field.required && isEmpty(field))) return;
  pick(Object.fromEntries(new FormData(form)));
  withdraw();
  redraw().catch(unanswered);
});

takeUpUnsent();
