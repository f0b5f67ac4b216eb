// Speaking the moves, so that hands and eyes can stay on the table.
import { onTap } from "../../js/regions.js";
import { setting } from "../../js/settings.js";
import { bringIntoSight } from "./map.js";

// The pause after each line is the time to carry it out.
const PACES = {
  slow: { rate: 0.85, seconds: 6 },
  steady: { rate: 1, seconds: 3.5 },
  quick: { rate: 1.15, seconds: 1.5 },
};
const voice = globalThis.speechSynthesis;
let current;
let waiting;

const isWanted = () => Boolean(voice) && setting("speak") === "yes";

function stop() {
  clearTimeout(waiting);
  // Cancelling ends the line, which must not start the next.
  current = null;
  voice?.cancel();
}

function point(line) {
  for (const earlier of document.querySelectorAll(".spoken")) earlier.classList.remove("spoken");
  const change = line?.closest("[data-zoom-to]");
  if (!change) return;
  change.classList.add("spoken");
  bringIntoSight(change.dataset.zoomTo);
}

function speakFrom(number) {
  const line = document.querySelectorAll("[data-say]")[number];
  point(line);
  if (!line) return;
  const pace = PACES[setting("pace", "steady")] ?? PACES.steady;
  const utterance = new SpeechSynthesisUtterance(line.textContent.trim());
  utterance.lang = document.documentElement.lang;
  utterance.rate = pace.rate;
  utterance.addEventListener("end", () => {
    if (current === utterance) waiting = setTimeout(() => speakFrom(number + 1), pace.seconds * 1000);
  });
  current = utterance;
  voice.speak(utterance);
}

function speakAgain() {
  stop();
  if (voice) speakFrom(0);
}

// Each screen is spoken once, also across a reload, or its moves would be made twice.
function speakIfNew() {
  const screen = document.querySelector("[data-speech]")?.dataset.speech ?? "";
  const storedAs = `spoken ${location.pathname}`;
  if (screen === sessionStorage.getItem(storedAs)) return;
  sessionStorage.setItem(storedAs, screen);
  stop();
  if (screen && isWanted()) speakFrom(0);
}

// Browsers offer this only over https and on the laptop itself, and let go whenever the page is hidden.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

onTap("[data-speak-again]", speakAgain);
// Safari speaks later only if it has once been asked to during a tap.
document.addEventListener("click", () => isWanted() && !current && voice.speak(new SpeechSynthesisUtterance("")), { once: true });
document.addEventListener("setting", ({ detail }) => {
  if (detail !== "speak") return;
  if (isWanted()) speakAgain();
  else stop();
});
document.addEventListener("redrawn", speakIfNew);
document.addEventListener("visibilitychange", stayAwake);
addEventListener("pagehide", stop);
speakIfNew();
stayAwake();
