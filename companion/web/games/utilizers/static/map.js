// The map pans by the browser's own scrolling. This zooms it, and brings what matters into sight.
import { onTap } from "../../js/regions.js";

const frame = document.querySelector(".chart-window");
const sheet = frame.firstElementChild;
const glide = sheet.firstElementChild;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// Pixels to a millimetre of the printed map: when a cell is as wide as a thumb, as a small one, and at most.
const THUMB = 1.64;
const SMALL_THUMB = 1.56;
const LARGEST = 2.8;
// Smaller than this, a finger covers several cells.
const AFAR = THUMB * 0.7;
const GLIDE_MS = 350;
// What a beat shows around its cells, in millimetres.
const MARGIN = 40;
let shown;
// The focus that the player has zoomed away from. It is not brought back just because the window has changed.
let leftByHand;

const field = () => sheet.querySelector("svg").viewBox.baseVal;
const scale = () => sheet.offsetWidth / field().width;
const whole = () => Math.min(frame.clientWidth / field().width, frame.clientHeight / field().height);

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

// Puts a point of the map, in millimetres, at a point of the frame.
function show(wanted, [x, y], [left, top] = [frame.clientWidth / 2, frame.clientHeight / 2]) {
  const size = Math.min(LARGEST, Math.max(whole(), wanted));
  sheet.style.width = `${Math.floor(size * field().width)}px`;
  sheet.style.setProperty("--pixel", 1 / size);
  sheet.style.setProperty("--notes", size < AFAR ? "hidden" : "visible");
  hideCrowdedNames();
  frame.scrollTo((x - field().x) * size - left, (y - field().y) * size - top);
}

// The map is at its new place at once. Its picture only catches up, so that the eye can follow.
function gliding(change) {
  const before = glide.getBoundingClientRect();
  for (const animation of glide.getAnimations()) animation.cancel();
  change();
  const after = glide.getBoundingClientRect();
  if (reducedMotion.matches || shown === undefined) return;
  const from = `translate(${before.left - after.left}px, ${before.top - after.top}px) scale(${before.width / after.width})`;
  glide.animate({ transform: [from, "none"] }, { duration: GLIDE_MS, easing: "ease-out" });
}

function pointAt(clientX, clientY, map = sheet.getBoundingClientRect()) {
  const size = map.width / field().width;
  return [field().x + (clientX - map.left) / size, field().y + (clientY - map.top) / size];
}

function zoom(size, clientX, clientY) {
  const window = frame.getBoundingClientRect();
  leftByHand = sheet.querySelector("svg").dataset.focus;
  clientX ??= window.left + window.width / 2;
  clientY ??= window.top + window.height / 2;
  show(size, pointAt(clientX, clientY), [clientX - window.left, clientY - window.top]);
}

// A box is left, top, right and bottom.
const around = (boxes) => [Math.min, Math.min, Math.max, Math.max].map((outer, side) => outer(...boxes.map((box) => box[side])));
const boxIn = (text) => text.split(" ").map(Number);
const fitting = ([left, top, right, bottom]) => Math.min(frame.clientWidth / (right - left), frame.clientHeight / (bottom - top));
const between = (least, most, wanted) => Math.min(Math.max(wanted, least), most);

// Shows all of the box, and as much of `also` as it can while the cells stay large enough to tap.
function fit(box, also = box) {
  const { x, y, width, height } = field();
  const onMap = (edges) => edges.map((edge, side) => (side % 2 ? between(y, y + height, edge) : between(x, x + width, edge)));
  const [needed, wanted] = [onMap(box), onMap(around([box, also]))];
  const size = Math.min(THUMB, fitting(needed), Math.max(SMALL_THUMB, fitting(wanted)));
  const middle = [frame.clientWidth, frame.clientHeight].map((length, axis) => {
    const half = length / size / 2;
    return between(needed[axis + 2] - half, needed[axis] + half, (wanted[axis] + wanted[axis + 2]) / 2);
  });
  gliding(() => show(size, middle));
}

export const bringIntoSight = (box) => fit(boxIn(box));

function follow() {
  const { focus, front, keep } = sheet.querySelector("svg").dataset;
  const wanted = `${focus} ${frame.clientWidth} ${frame.clientHeight}`;
  if (focus !== leftByHand) leftByHand = undefined;
  if (wanted === shown || leftByHand || (shown !== undefined && (keep !== undefined || document.body.dataset.playing))) return;
  fit(boxIn(focus), boxIn(front || focus));
  shown = wanted;
}

function boxOfSpot(name) {
  const { e: x, f: y } = sheet.querySelector(`[data-spot="${name}"]`).transform.baseVal.getItem(0).matrix;
  return [x - MARGIN, y - MARGIN, x + MARGIN, y + MARGIN];
}

// A fight is seen from close by. For anything else the view only widens, so that it does not dart about.
function followBeat(event) {
  event.preventDefault();
  if (!event.detail.length) return;
  shown = "a beat";
  leftByHand = undefined;
  const wanted = around(event.detail.map(boxOfSpot));
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const seen = [...pointAt(left, top), ...pointAt(right, bottom)];
  const isInSight = wanted.every((edge, side) => (side < 2 ? seen[side] - edge : edge - seen[side]) < MARGIN * 0.7);
  const isFight = document.querySelector(".ticker .playing:is(.event-hit, .event-miss)") !== null;
  if (isFight && !(isInSight && scale() >= AFAR)) fit(wanted);
  else if (!isInSight) fit(around([seen, wanted]));
}

onTap("[data-zoom-to]", (line) => bringIntoSight(line.dataset.zoomTo));
onTap("[data-zoom]", (button) => gliding(() => zoom(scale() * Number(button.dataset.zoom))));

// A tap from afar zooms in and does nothing that would need an undo.
frame.addEventListener("click", (event) => {
  // A screen reader or a key chooses a cell by its name, and its click counts no press.
  const isFinger = event.isTrusted && event.detail > 0;
  if (!isFinger || scale() >= AFAR || event.target.closest("[data-pick], [data-draft]")) return;
  if (!event.target.closest("[data-about]")) event.stopPropagation();
  gliding(() => show(THUMB, pointAt(event.clientX, event.clientY)));
});

let pinch;
const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
frame.addEventListener("touchstart", ({ touches }) => (pinch = touches.length === 2 && scale() / spread(touches)));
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
document.addEventListener("beat", followBeat);
document.addEventListener("played", follow);
document.addEventListener("redrawn", follow);
document.addEventListener("redrawn", hideCrowdedNames);
follow();
