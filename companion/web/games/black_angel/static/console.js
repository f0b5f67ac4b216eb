// A narrow screen shows one part of the board. While beats play, it follows them from part to part.
import { scrollToBoard } from "../../js/panes.js";

const board = () => document.querySelector(".console");
let visited = null;
let drawnPart = board().dataset.part;

function show(part) {
  for (const section of board().querySelectorAll("[data-in]")) {
    section.classList.toggle("shown", section.dataset.in.split(" ").includes(part));
  }
  board().toggleAttribute("data-takes-taps", part === board().dataset.part);
}

document.addEventListener("beat", (event) => {
  // A die that is taken is no reason to leave the part on which it is about to be used.
  const names = event.detail.filter((name) => !name.startsWith("dice-") || name === event.detail.at(-1));
  const spots = names.map((name) => board().querySelector(`[data-spot="${CSS.escape(name)}"]`));
  const hidden = spots.findLast((spot) => spot.getClientRects().length === 0);
  const parts = hidden?.closest("[data-in]").dataset.in.split(" ");
  if (parts) visited = parts.includes(board().dataset.part) ? board().dataset.part : parts[0];
  if (visited) show(visited);
  // All of a part is in sight already, and the scores above it should stay there.
  event.preventDefault();
});
document.addEventListener("played", () => {
  visited = null;
  show(board().dataset.part);
});

document.addEventListener("redrawn", () => {
  if (visited) show(visited);
  if (drawnPart !== board().dataset.part && !document.querySelector(".tools > details[open]")) scrollToBoard();
  drawnPart = board().dataset.part;
});
