// Sending a tap to the table, once.
import { addressOf } from "./addresses.js";
import { dropSent, markSent } from "./keeping.js";
import { pause } from "./news.js";
import { complain, unanswered, withdraw } from "./notices.js";
import { scrollToTask } from "./panes.js";
import { dropPicks } from "./picks.js";
import { redraw, timeout } from "./regions.js";
import { SETTLING_MS } from "./taps.js";
import { forget } from "./typed.js";
import { own } from "./unsent.js";

const table = document.querySelector("main").dataset;
const ATTEMPTS = 3;
const SECONDS_AFTER_REDRAW = 0.2;

export const routeFor = (route, seat = table.seat) => addressOf(`api/v1/tables/${table.table}/${route}?seat=${seat}`);

async function post(route, body, seat) {
  // crypto.randomUUID needs https. A retry keeps its id, so the table takes it only once.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (let attempt = 1;; attempt++) {
    try {
      return await fetch(routeFor(route, seat), { method: "POST", body: JSON.stringify({ id, ...body }), signal: timeout(6) });
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await pause(0.7);
    }
  }
}

// Makes one request while no other can be made, and redraws. `accepted` runs first, unless the table refuses.
// Gives whether the table answered.
export async function submit(request, accepted, scrolls = true) {
  if (table.busy) return false;
  table.busy = "yes";
  withdraw();
  const began = Date.now();
  try {
    const response = await request();
    const isAccepted = response.ok || response.type === "opaqueredirect";
    if (isAccepted) accepted();
    else complain((await response.json()).error);
    await redraw();
    if (isAccepted && scrolls) scrollToTask();
    // The second half of a double tap must not land on whatever has just appeared under the finger.
    await pause(Math.max(SECONDS_AFTER_REDRAW, (began + SETTLING_MS - Date.now()) / 1000));
    return true;
  } catch {
    unanswered();
    return false;
  } finally {
    delete table.busy;
  }
}

// An accepted request closes all panels but those in `keep`, and empties its `form`. Only one that `isAnswer`, being
// made of the decision's picks, takes those with it.
export async function send(route, body, { seat, form, keep = ["as"], isAnswer = false, scrolls } = {}) {
  if (table.busy) return;
  function accepted() {
    if (isAnswer) dropSent(form);
    else if (form) forget(form);
    dropPicks((name) => name in own().picks || keep.includes(name));
  }
  const sender = own();
  markSent(sender, isAnswer);
  const isAnswered = await submit(() => post(route, body, seat), accepted, scrolls);
  if (isAnswered) markSent(sender, false);
}

// Whoever acts has carried out the steps that this page shows, and no later ones.
export function act(action, form) {
  const place = [Number(table.revision) + 1, 0];
  return send("actions", { prompt: table.prompt, action, place }, { form, isAnswer: true });
}

// A tool, such as a piece to be put on many cells, stays in hand.
export function editDraft(keep, add = [], options = {}) {
  return send("draft", { keep, add }, { keep: ["as", "peek", "show-tool"], ...options });
}

export const addToDraft = (corrections, options) => editDraft(Number(table.draftLength), corrections, options);
