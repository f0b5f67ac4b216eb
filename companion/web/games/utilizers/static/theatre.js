// While a beat plays, its die and what the enemy says are shown over the map, where the eye is.
const bubble = document.querySelector(".bubble");
const tray = document.querySelector(".tray");

function showBeat() {
  const [dice, said] = [".dice", ".said"].map((part) => document.querySelector(`.ticker .playing ${part}`)?.cloneNode(true));
  tray.replaceChildren(dice ?? "");
  if (said) bubble.replaceChildren(said);
}

// It keeps to the half of the window that has fewer pieces.
function makeWay() {
  const { top, bottom } = document.querySelector(".chart-window").getBoundingClientRect();
  const heights = [...document.querySelectorAll("[data-piece]")].map((piece) => piece.getBoundingClientRect().top);
  const within = (from, to) => heights.filter((height) => from < height && height < to).length;
  const middle = (top + bottom) / 2;
  bubble.classList.toggle("low", within(top, middle) > within(middle, bottom));
}

for (const event of ["played", "redrawn"]) document.addEventListener(event, makeWay);
document.addEventListener("beat", showBeat);
document.addEventListener("played", () => tray.replaceChildren());
document.querySelector("main").addEventListener("pointerdown", () => bubble.replaceChildren());
