// What has been picked or typed stays until it is sent, is cancelled or stops being legal, and then its player is told.
import { complain } from "./notices.js";
import { allPicks, dropPicks, isNarrowing } from "./picks.js";
import { answersOnPage, forget, restoreTyping, unfold } from "./typed.js";
import { own, save } from "./unsent.js";
import { words } from "./words.js";

const page = document.querySelector("main").dataset;
let isFirstDrawing = true;

// A pick whose name has a slash belongs to the form with the id before it, and waits while another is filled in.
const formOf = (name) => name.includes("/") && name.split("/")[0];
const isTowardsQuestion = (name) => name in own().picks;

// The step of a decision that the server has drawn, known by its heading. Small print may change within a step.
export function stepIn(root) {
  const heading = root.querySelector("[data-deciding] h2")?.cloneNode(true);
  for (const note of heading?.querySelectorAll("small") ?? []) note.remove();
  return heading?.textContent;
}

function turnToNewQuestion() {
  const hadInput = isNarrowing() || Object.keys(own().answers).length > 0;
  const isLost = hadInput && !own().isSent;
  Object.assign(own(), { question: page.question, picks: {}, answers: {}, answered: [], step: undefined, isSent: false });
  return isLost;
}

// The question is the same, but the table has changed. A move that is no longer legal is drawn at an earlier step.
function dropWhatNoLongerFits(step) {
  const isMoveLost = isNarrowing() && own().step !== undefined && own().step !== step;
  if (isMoveLost) dropPicks((name) => !isTowardsQuestion(name) || formOf(name));
  const onPage = answersOnPage();
  const isAnswerLost = (own().answered ?? []).some((key) => !onPage.includes(key));
  return (isMoveLost || isAnswerLost) && !own().isSent;
}

// Runs after each drawing, which was made from the picks `drawnFrom`. Gives whether the page must be drawn again.
export function keepUp(drawnFrom, step) {
  const isOutdated = () => JSON.stringify(own().picks) !== JSON.stringify(drawnFrom);
  let isLost = false;
  // A lesson that has begun again asks its first question afresh.
  if (Number(own().revision) > Number(page.revision)) Object.assign(own(), { question: null, isSent: true });
  if (own().question !== page.question) {
    isLost = turnToNewQuestion();
    // The server has left out the picks that were towards another question.
    drawnFrom = {};
  }
  if (step !== undefined && !isOutdated()) {
    if (own().revision !== page.revision) isLost ||= dropWhatNoLongerFits(step);
    Object.assign(own(), { step, revision: page.revision, answered: answersOnPage() });
  }
  const { restored, isAnyDropped } = restoreTyping();
  if (isFirstDrawing) restored.forEach(unfold);
  if (isLost || isAnyDropped) complain(words("no-longer-fits"));
  save();
  const needsPanels = isFirstDrawing && Object.keys(allPicks()).length > 0;
  isFirstDrawing = false;
  return isOutdated() || needsPanels;
}

// News of a move can arrive before the reply to it, and is then no reason to say that something was lost.
export function markSent(sender, isSent) {
  sender.isSent = isSent;
  save();
}

// The table has accepted the decision's picks, with those of `form`.
export function dropSent(form) {
  const waits = (name) => formOf(name) && formOf(name) !== form?.getAttribute("id");
  dropPicks((name) => !isTowardsQuestion(name) || waits(name));
  if (form) forget(form);
  delete own().answers.faces;
}
