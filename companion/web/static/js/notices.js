// A sentence at the foot of the screen, for a while.
import { words } from "./words.js";

const problem = document.getElementById("problem");
const SECONDS_SHOWN = 8;
let hiding;

export function complain(sentence) {
  problem.textContent = sentence;
  problem.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(withdraw, SECONDS_SHOWN * 1000);
}

export function withdraw() {
  problem.hidden = true;
}

export function unanswered() {
  complain(words("unanswered"));
}
