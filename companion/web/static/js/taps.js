// A tap acts once, on what was under the finger, or visibly not at all.
import { complain } from "./notices.js";
import { words } from "./words.js";

const CONTROLS = 'button, [role="button"], [data-pick]';
// Longer than the gap in a double tap, and than a finger takes to land once it is on its way.
export const SETTLING_MS = 400;
const main = document.querySelector("main");
let pressed;
let lastTap;
// Taps that came while the page was being redrawn for an earlier one, or null if it is not.
let held = null;

// All that a tap on this control would do, and what the eye knows it by.
const meaning = (control) => JSON.stringify([main.dataset.prompt, control.id || { ...control.dataset }]);
const look = (control) => control.id || control.getAttribute("aria-label") || control.textContent;

function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function changedUnderFinger() {
  complain(words("changed-under-finger"));
}

function settle(control, milliseconds) {
  control.classList.add("settling");
  setTimeout(() => control.classList.remove("settling"), milliseconds);
}

document.addEventListener("pointerdown", ({ target }) => {
  const control = target.closest(CONTROLS);
  pressed = control && { control, meaning: meaning(control) };
}, true);

document.addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  const before = pressed;
  pressed = null;
  if (!control) return;
  if (before?.control === control && event.isTrusted && before.meaning !== meaning(control)) {
    refuse(event);
    changedUnderFinger();
  } else if (held) {
    refuse(event);
    const isDoubleTap = control === lastTap.control && !control.id;
    if (!isDoubleTap) held.push({ control, look: look(control) });
  } else {
    lastTap = { control, id: control.id, x: event.clientX, y: event.clientY, time: Date.now() };
  }
}, true);

// Taps that come meanwhile were aimed at the old page. They are made afterwards, where their buttons are still there.
export async function whileRedrawing(work) {
  held = [];
  try {
    await work();
  } finally {
    const waiting = held;
    held = null;
    guardAgainstDoubleTap();
    for (const tap of waiting) {
      if (held) held.push(tap);
      else if (!tap.control.isConnected || look(tap.control) !== tap.look) changedUnderFinger();
      else tap.control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  }
}

function guardAgainstDoubleTap() {
  const left = lastTap.time + SETTLING_MS - Date.now();
  const beneath = document.elementFromPoint(lastTap.x, lastTap.y)?.closest(`${CONTROLS}, a, summary`);
  const countsTaps = lastTap.id && beneath?.id === lastTap.id;
  if (beneath && left > 0 && !countsTaps) settle(beneath, left);
}

// Another phone has answered the question that this one showed, and a finger may be on its way to the old answer.
document.addEventListener("redrawn", ({ detail }) => {
  if (detail.cause !== "news" || !detail.earlierPrompt || detail.earlierPrompt === main.dataset.prompt) return;
  for (const control of document.querySelectorAll(".decision button")) settle(control, SETTLING_MS);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") [...document.querySelectorAll("[data-close]")].pop()?.click();
});
