// Saying that it is this phone's turn: in the title, and if that is wanted, by a chime and a buzz.
import { setting } from "./settings.js";
import { words } from "./words.js";

const table = document.querySelector("main").dataset;
const title = document.title;
const NOTES_HZ = [660, 880];
let audio;
let wasOwnTurn = table.ownTurn;

function chime() {
  navigator.vibrate?.([120, 80, 120]);
  if (!audio) return;
  NOTES_HZ.forEach((frequency, number) => {
    const start = audio.currentTime + 0.15 * number;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

// A browser lets a page make sounds only if it asks during a tap.
function allowSound() {
  if (setting("turn-alert") !== "yes") return;
  audio ??= new AudioContext();
  audio.resume();
}

function showTitle() {
  document.title = table.ownTurn ? `${words("your-turn")} · ${title}` : title;
}

document.addEventListener("click", allowSound);
document.addEventListener("setting", ({ detail }) => {
  if (detail !== "turn-alert" || setting(detail) !== "yes") return;
  allowSound();
  chime();
});
document.addEventListener("redrawn", () => {
  showTitle();
  if (table.ownTurn && !wasOwnTurn && setting("turn-alert") === "yes") chime();
  wasOwnTurn = table.ownTurn;
});
showTitle();
