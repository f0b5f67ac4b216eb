// What the buttons and forms of a table's page do.
import "./about.js";
import "./coach.js";
import "./confirm.js";
import "./lessons.js";
import "./playback.js";
import "./searches.js";
import "./turn-alert.js";
import { actionsIn, numbersAreSound } from "./forms.js";
import { showFaces } from "./inputs.js";
import { follow } from "./news.js";
import { unanswered } from "./notices.js";
import { scrollToTask } from "./panes.js";
import { allPicks, isNarrowing, pick } from "./picks.js";
import { onTap, redraw, takeUpUnsent } from "./regions.js";
import { act, addToDraft, editDraft, send, submit } from "./send.js";
import { whileRedrawing } from "./taps.js";

const table = document.querySelector("main").dataset;
const isInTask = (control) => control.closest('.decision, [data-region="steps"]') !== null;

onTap("[data-act]", (button) => act(JSON.parse(button.dataset.act)));
onTap("[data-dice-source]", (button) => send("dice", { dice: button.dataset.diceSource }));
onTap("[data-cardboard]", (button) => send("cardboard", { cardboard: JSON.parse(button.dataset.cardboard) }));
onTap("[data-retry]", () => send("retry", {}));
onTap("[data-correct]", async (button) => {
  const correction = JSON.parse(button.dataset.correct);
  const freeSeat = !table.seat && "sit" in button.dataset && document.querySelector('.seat-row [name="seat"]');
  if (freeSeat) await postInPlace(freeSeat.form, freeSeat);
  send("corrections", { correction }, { isAnswer: isInTask(button) });
});
onTap("[data-draft]", (button) => addToDraft([JSON.parse(button.dataset.draft)], { scrolls: button.matches("button") }));
onTap("[data-keep-draft]", (button) => editDraft(Number(button.dataset.keepDraft)));
onTap("[data-land-draft]", () => send("corrections", {}));

onTap("[data-place]", (button) => {
  send("place", { place: JSON.parse(button.dataset.place) }, { keep: ["as", "peek", ...button.dataset.keep.split(" ")] });
});

// No pick is kept, so a passed phone asks again who holds it.
onTap("[data-take-back]", (button) => {
  send("undo", { revision: Number(table.revision) }, { seat: button.dataset.takeBack, keep: [] });
});

onTap("[data-pick]", (button) => {
  const heading = () => document.querySelector(".decision h2")?.textContent;
  const before = heading();
  if (!isNarrowing()) pick({ seen: table.revision });
  pick(JSON.parse(button.dataset.pick));
  whileRedrawing(async () => {
    await redraw().catch(unanswered);
    if (heading() === before) return;
    scrollToTask();
    // A keyboard goes on from the board to what is asked about the thing that it chose.
    if (document.activeElement.matches(".showing :focus-visible")) document.querySelector(".decision").focus();
  });
});

document.addEventListener("redrawn", () => {
  // The phone may change hands as soon as its holder has nothing to decide.
  if (!table.prompt || String(allPicks().as) !== table.seat) pick({ as: null });
  if (table.goTo) location.replace(table.goTo);
});

// A toggle does not bubble. A region that holds only its summary was left out while it was closed.
document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-region][open]") && target.children.length === 1) redraw().catch(unanswered);
}, true);

const SENDERS = {
  actions: (form) => act(actionsIn(form), form),
  corrections: (form) => send("corrections", { correction: actionsIn(form) }, { form }),
  draft: (form) => addToDraft(actionsIn(form), { form }),
};

// Without leaving the page, where a tap just afterwards would be lost.
function postInPlace(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  if ("withNames" in form.dataset) {
    for (const field of document.querySelectorAll('.seat-row [name^="name-"]')) body.append(field.name, field.value);
  }
  const request = { method: "POST", body, headers: { Accept: "application/json" }, redirect: "manual" };
  return submit(() => fetch(form.action, request), () => {});
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form.dataset.send || "inPlace" in form.dataset)) return;
  event.preventDefault();
  if (!form.dataset.send) postInPlace(form, event.submitter);
  else if (numbersAreSound(form)) SENDERS[form.dataset.send](form);
});

if (table.goTo) location.replace(table.goTo);
const restored = takeUpUnsent();
showFaces();
restored.then(follow);
