// A sentence at the foot of the screen, for a while.
import { words } from "./words.js";

const problem = document.getElementById("problem");
const SECONDS_SHOWN = 8;
let hiding;

export const complain = (sentence) => show(sentence, "problem");
export const explain = (sentence) => show(sentence, "about");

function show(sentence, kind) {
  problem.className = `notice ${kind}`;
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
