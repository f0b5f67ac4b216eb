// The map pans by the browser's own scrolling. This zooms it, and brings what matters into sight.
import { onTap } from "../../js/regions.js";

const frame = document.querySelector(".chart-window");
const sheet = frame.firstElementChild;
// The map's width in pixels when a cell is as wide as a thumb, and at most.
const THUMB = 880;
const LARGEST = 1500;
// Narrower than this, a finger covers several cells.
const AFAR = THUMB * 0.7;
let shown;

const whole = () => Math.min(frame.clientWidth, (frame.clientHeight * sheet.offsetWidth) / sheet.offsetHeight);

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 3 && b.top < a.bottom - 3;

// From afar, a name that would run into another label gives way. The list has it, and zooming in brings it back.
function hideCrowdedNames() {
  const taken = [...sheet.querySelectorAll(".label circle")].map((number) => number.getBoundingClientRect());
  for (const name of sheet.querySelectorAll(".cell-name")) {
    const box = name.getBoundingClientRect();
    const isCrowded = taken.some((other) => overlap(box, other));
    name.classList.toggle("crowded", isCrowded);
    if (!isCrowded) taken.push(box);
  }
}

// Puts a point of the map, given in shares of it, at a point of the frame.
function show(width, [x, y], [left, top] = [frame.clientWidth / 2, frame.clientHeight / 2]) {
  sheet.style.width = `${Math.min(LARGEST, Math.max(whole(), width))}px`;
  sheet.style.setProperty("--pixel", sheet.querySelector("svg").viewBox.baseVal.width / sheet.offsetWidth);
  hideCrowdedNames();
  frame.scrollTo(x * sheet.offsetWidth - left, y * sheet.offsetHeight - top);
}

function zoom(width, clientX, clientY) {
  const [map, window] = [sheet, frame].map((element) => element.getBoundingClientRect());
  clientX ??= window.left + window.width / 2;
  clientY ??= window.top + window.height / 2;
  show(width, [(clientX - map.left) / map.width, (clientY - map.top) / map.height], [clientX - window.left, clientY - window.top]);
}

function follow() {
  const { focus, keep } = sheet.querySelector("svg").dataset;
  const wanted = `${focus} ${frame.clientWidth} ${frame.clientHeight}`;
  if (wanted === shown || keep !== undefined) return;
  shown = wanted;
  bringIntoSight(focus);
}

// `box` is left, top, right and bottom, in shares of the map.
export function bringIntoSight(box) {
  const [left, top, right, bottom] = box.split(" ").map(Number);
  const shape = sheet.offsetWidth / sheet.offsetHeight;
  const fitting = Math.min(frame.clientWidth / (right - left), (frame.clientHeight * shape) / (bottom - top));
  // A flight's seven cells are worth a little scrolling to keep them thumb-sized.
  const isTapped = sheet.querySelector(".spot") !== null;
  show(isTapped && fitting >= AFAR ? THUMB : Math.min(fitting, THUMB), [(left + right) / 2, (top + bottom) / 2]);
}

onTap("[data-zoom-to]", (line) => bringIntoSight(line.dataset.zoomTo));
onTap("[data-zoom]", (button) => zoom(sheet.offsetWidth * Number(button.dataset.zoom)));

// A tap from afar zooms in and does nothing that would need an undo.
frame.addEventListener("click", (event) => {
  const afar = sheet.offsetWidth < AFAR;
  // A screen reader or a key chooses a cell by its name, and its click counts no press.
  const isFinger = event.isTrusted && event.detail > 0;
  if (!isFinger || !afar || event.target.closest("[data-pick], [data-draft]")) return;
  event.stopPropagation();
  zoom(THUMB, event.clientX, event.clientY);
});

let pinch;
const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
frame.addEventListener("touchstart", ({ touches }) => (pinch = touches.length === 2 && sheet.offsetWidth / spread(touches)));
frame.addEventListener(
  "touchmove",
  (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    zoom(pinch * spread(event.touches), (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  },
  { passive: false },
);

addEventListener("resize", follow);
document.addEventListener("redrawn", follow);
document.addEventListener("redrawn", hideCrowdedNames);
follow();
