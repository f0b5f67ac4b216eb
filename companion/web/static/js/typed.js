// Fields keep what has been typed into them in unsent.js, and get it back whenever they are drawn.
import { own, save, unsent } from "./unsent.js";

const FIELDS = "input:not([type=hidden], [type=file], [data-setting]), select, textarea";
const main = document.querySelector("main");

const homeOf = (field) => (field.closest(".decision") ? own().answers : unsent.typed);
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const offers = (field, value) => !field.options || [...field.options].some((option) => option.value === value);
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

// A form's id says what it is for. Without one, or where it has several rows, each row's action does.
function purposeOf(field) {
  const id = field.form?.getAttribute("id");
  const action = field.closest("[data-action]")?.dataset.action;
  return id && field.form.querySelectorAll("[data-action]").length < 2 ? [id] : [id, action];
}

// The viewer is part of a field's key, since a passed phone keeps secrets. The radio buttons of a group share one.
export function nameFields(root) {
  const counts = new Map();
  for (const field of root.querySelectorAll(FIELDS)) {
    const name = JSON.stringify([root.dataset.viewer, ...purposeOf(field), field.name]);
    if (field.type !== "radio") counts.set(name, (counts.get(name) ?? 0) + 1);
    field.dataset.key = `${name} ${counts.get(name) ?? 0}`;
  }
}

export function isEdited(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue || field.validity.badInput;
  const usual = [...field.options].findIndex((option) => option.defaultSelected);
  return field.selectedIndex !== Math.max(usual, 0);
}

export function remember(field) {
  homeOf(field)[field.dataset.key] = valueOf(field);
  own().answered = answersOnPage();
  save();
}

export function forget(form) {
  for (const field of form.querySelectorAll("[data-key]")) delete homeOf(field)[field.dataset.key];
  form.reset();
  own().answered = answersOnPage();
  save();
}

// The keys of the decision's fields that show something typed.
export function answersOnPage() {
  const keys = [...main.querySelectorAll(".decision [data-key]")].map((field) => field.dataset.key);
  return keys.filter((key) => key in own().answers);
}

// Gives the fields that got a value, and whether a value was dropped because its menu no longer offers it.
export function restoreTyping() {
  const restored = [];
  let isAnyDropped = false;
  for (const field of main.querySelectorAll("[data-key]")) {
    const value = homeOf(field)[field.dataset.key];
    if (value === undefined) continue;
    if (!offers(field, value)) {
      delete homeOf(field)[field.dataset.key];
      isAnyDropped = true;
      continue;
    }
    if (field.type === "radio") field.checked = field.value === value;
    else if (field.type === "checkbox") field.checked = value;
    else if (field.value !== value) field.value = value;
    restored.push(field);
  }
  return { restored, isAnyDropped };
}

export function unfold(field) {
  for (let panel = field.closest("details"); panel; panel = panel.parentElement.closest("details")) panel.open = true;
}

for (const event of ["input", "change"]) {
  document.addEventListener(event, ({ target }) => target.dataset.key && remember(target), true);
}
nameFields(main);
