// Sending a tap to the table, once.
import { pause } from "./news.js";
import { picks, redraw, timeout } from "./regions.js";

const table = document.querySelector("main").dataset;
const problem = document.getElementById("problem");
let hiding;

function complain(sentence) {
  problem.textContent = sentence;
  problem.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(() => (problem.hidden = true), 8000);
}

export const unanswered = () => complain("The laptop did not answer. Check the Wi-Fi, look at the table again, and tap once more if need be.");

async function post(route, body) {
  // crypto.randomUUID needs https. A retry keeps its id, so the table takes it only once.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (let attempt = 1; ; attempt++) {
    try {
      const request = { method: "POST", body: JSON.stringify({ id, ...body }), signal: timeout(6) };
      return await fetch(`/api/v1/tables/${table.table}/${route}?seat=${table.seat}`, request);
    } catch (error) {
      if (attempt === 3) throw error;
      await pause(0.7);
    }
  }
}

export async function send(route, body) {
  if (table.busy) return;
  table.busy = "yes";
  problem.hidden = true;
  try {
    const response = await post(route, body);
    // A tool, such as a piece to be put on many cells, stays in hand.
    if (response.ok) for (const name of Object.keys(picks)) if (!["as", "show-tool"].includes(name)) delete picks[name];
    if (!response.ok) complain((await response.json()).error);
    await redraw();
    if (response.ok) scrollTo(0, 0);
    // The second half of a double tap must not land on whatever has just appeared under the finger.
    await pause(0.25);
  } catch {
    unanswered();
  } finally {
    delete table.busy;
  }
}

export const act = (action) => send("actions", { prompt: table.prompt, action });
