// Reading a form's fields, and saying in a player's words what is wrong with them.
import { complain } from "./notices.js";
import { words } from "./words.js";

const isLeftOut = (field) => "optional" in field.dataset && !field.value && !field.validity.badInput;

function labelOf(field) {
  const text = field.getAttribute("aria-label") ?? field.labels[0]?.textContent ?? field.name;
  return text.trim().replace(/\s+/g, " ");
}

function faultIn(field) {
  const least = field.min === "" ? 0 : Number(field.min);
  const number = Number(field.value);
  const label = labelOf(field);
  if (field.value === "") return words("no-number", { label });
  if (!Number.isInteger(number)) return words("not-whole", { label, value: field.value });
  if (number < least) return words("too-small", { label, least });
  if (field.max !== "" && number > Number(field.max)) return words("too-large", { label, most: field.max });
  return null;
}

// If not, the first wrong one is named and gets the focus.
export function numbersAreSound(form, mayBeEmpty = isLeftOut) {
  for (const field of form.querySelectorAll("input[type=number]:enabled")) {
    const fault = !mayBeEmpty(field) && faultIn(field);
    if (fault) {
      complain(fault);
      field.focus();
      return false;
    }
  }
  return true;
}

// Each fieldset is one action: its data-action, plus its fields, whose values are JSON.
export function actionsIn(form) {
  return [...form.querySelectorAll("[data-action]")].map((fieldset) => {
    const action = JSON.parse(fieldset.dataset.action);
    for (const field of fieldset.querySelectorAll("input, select")) {
      if (isLeftOut(field)) continue;
      action[field.name] = field.type === "number" ? Number(field.value) : JSON.parse(field.value || "null");
    }
    return action;
  });
}
