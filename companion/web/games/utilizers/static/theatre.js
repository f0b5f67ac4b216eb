// While a beat plays, its die and what the enemy says are shown over the map, where the eye is.
const bubble = document.querySelector(".bubble");
const tray = document.querySelector(".tray");

function showBeat() {
  const [dice, said] = [".dice", ".said"].map((part) => document.querySelector(`.ticker .playing ${part}`)?.cloneNode(true));
  tray.replaceChildren(dice ?? "");
  if (said) bubble.replaceChildren(said);
}

document.addEventListener("beat", showBeat);
document.addEventListener("played", () => tray.replaceChildren());
document.querySelector("main").addEventListener("pointerdown", () => bubble.replaceChildren());
