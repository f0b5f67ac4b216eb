// Acts out on the board what the ticker tells. The board is already drawn as it ends up, so this only covers parts
// of it for a moment: a spot's `data-stands` piece is hidden until its flight lands, and a stand-in shows where it was.
import { save, unsent } from "./unsent.js";

const main = document.querySelector("main");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// A whole turn takes about this long, within what a beat may take.
const TURN_MS = 5000;
const SHORTEST_MS = 320;
const LONGEST_MS = 900;
const SHOTS_MS = 500;
const LARGEST_PIECE = 56;
// A board that pans or zooms has a stage of its own, which goes along with it. Any other is covered by this one.
const ownStage = main.querySelector(".stage");
const stage = ownStage ?? document.body.appendChild(Object.assign(document.createElement("div"), { className: "stage fixed", ariaHidden: "true" }));
// The beats still to come, and the stand-ins by their spots.
let queue = [];
const standIns = new Map();
let running = null;

const spotNamed = (name) => name && main.querySelector(`[data-spot="${CSS.escape(name)}"]`);
const piecesOn = (name) => main.querySelectorAll(`[data-stands="${CSS.escape(name)}"]`);
const order = (id) => id.split("-").slice(1).map(Number);
const isAfter = ([revision, event], [lastRevision, lastEvent]) => revision > lastRevision || (revision === lastRevision && event > lastEvent);

// The frame that shows a picture on a spot, in shares of the stage, or null if the spot is not shown.
function frameAt(name) {
  const box = spotNamed(name)?.getBoundingClientRect();
  if (!box?.width) return null;
  const size = Math.min(box.width, box.height, ownStage ? Infinity : LARGEST_PIECE);
  const pane = stage.getBoundingClientRect();
  const left = box.left - pane.left + (box.width - size) / 2;
  const top = box.top - pane.top + (box.height - size) / 2;
  const across = (length) => `${(100 * length) / pane.width}%`;
  const down = (length) => `${(100 * length) / pane.height}%`;
  return { left: across(left), top: down(top), width: across(size), height: down(size) };
}

function put(tag, properties, frame) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.style, frame);
  stage.append(element);
  return element;
}

// Makes the board look as it did before the beats that are still to come.
function showBeforeQueue() {
  const { top, left, width, height } = main.querySelector(".showing").getBoundingClientRect();
  if (!ownStage) Object.assign(stage.style, { top: `${top}px`, left: `${left}px`, width: `${width}px`, height: `${height}px` });
  for (const hidden of main.querySelectorAll(".awaited")) hidden.classList.remove("awaited");
  for (const standIn of standIns.values()) standIn.remove();
  standIns.clear();
  const arrivals = new Set();
  for (const beat of queue) {
    for (const [src, start, end] of beat.flights) {
      const waits = !beat.isUnderWay && spotNamed(start)?.hasAttribute("data-holds-one");
      if (waits && !arrivals.has(start) && !standIns.has(start)) standIns.set(start, put("img", { src }, frameAt(start)));
      if (end) arrivals.add(end);
    }
  }
  for (const spot of arrivals) piecesOn(spot).forEach((piece) => piece.classList.add("awaited"));
}

function fly([src, start, end], timing) {
  const [from, to] = [frameAt(start), frameAt(end)];
  if (!from && !to) return null;
  standIns.get(start)?.remove();
  const frames = [from ?? { ...to, scale: 2, opacity: 0 }, to ?? { ...from, scale: 0.2, opacity: 0 }];
  return put("img", { src }, {}).animate(frames, { ...timing, easing: "ease-in-out", fill: "both" });
}

function shoot(spots, duration) {
  const [from, to] = spots.map(frameAt);
  const frames = [{ ...from, opacity: 1 }, { ...to, opacity: 1 }];
  return from && to && put("i", { className: "shot" }, {}).animate(frames, { duration: duration / 2, iterations: 2 });
}

function flash(spot, className, timing) {
  const frame = frameAt(spot);
  return frame && put("i", { className }, frame).animate({ scale: [0.6, 1.7], opacity: [1, 1, 0] }, timing);
}

function showLine(line) {
  for (const other of main.querySelectorAll(".ticker .playing")) other.classList.remove("playing");
  if (!line) return;
  line.classList.add("playing");
  line.parentElement.scrollTop = line.offsetTop + line.offsetHeight - line.parentElement.clientHeight;
  line.parentElement.scrollTop = Math.min(line.parentElement.scrollTop, line.offsetTop);
}

async function play(beat, usualMs) {
  const spots = [...beat.flights.flatMap((flight) => flight.slice(1)), ...beat.shots.flat(), ...beat.hits, ...beat.marks].filter(spotNamed);
  const line = document.getElementById(beat.id);
  showLine(line);
  // A board that pans brings them into sight by itself, and says so by cancelling this.
  if (document.dispatchEvent(new CustomEvent("beat", { detail: spots, cancelable: true }))) {
    spotNamed(spots.at(-1))?.scrollIntoView({ block: "nearest" });
  }
  showBeforeQueue();
  beat.isUnderWay = true;
  // What a shot does shows once it has arrived.
  const delay = beat.shots.length ? SHOTS_MS : 0;
  const duration = !spots.length ? SHORTEST_MS : delay ? LONGEST_MS : usualMs;
  const dice = [...line?.querySelectorAll(".dice > *") ?? []];
  const animations = [
    stage.animate([], Math.max(delay + duration, 1000 * beat.seconds)),
    ...beat.shots.map((shot) => shoot(shot, delay)),
    ...dice.map((die) => die.animate({ rotate: ["-360deg", "0deg"], scale: [0.3, 1.4, 1] }, duration * 0.8)),
    ...beat.flights.map((flight) => fly(flight, { delay, duration: duration * 0.8 })),
    ...beat.hits.map((spot) => flash(spot, "hit", { delay, duration })),
    ...beat.marks.map((spot) => flash(spot, "mark", { duration })),
  ];
  await Promise.allSettled(animations.filter(Boolean).map((animation) => animation.finished));
  stage.replaceChildren();
}

async function playQueue() {
  document.body.dataset.playing = "yes";
  // A bot's turn arrives a step at a time, so its length is known only as it goes.
  for (let played = 0; queue.length; played++) {
    const [beat] = queue;
    await play(beat, Math.min(LONGEST_MS, Math.max(SHORTEST_MS, TURN_MS / (played + queue.length))));
    queue = queue.filter((other) => other !== beat);
  }
  showBeforeQueue();
  showLine([...main.querySelectorAll("[data-beat]")].pop());
  delete document.body.dataset.playing;
  running = null;
  document.dispatchEvent(new CustomEvent("played"));
}

function takeUpNewBeats() {
  const lines = [...main.querySelectorAll("[data-beat]")];
  // A lesson that begins again counts its steps again.
  if (unsent.played?.[0] > Number(main.dataset.revision)) delete unsent.played;
  const fresh = lines.filter((line) => !unsent.played || isAfter(order(line.id), unsent.played));
  if (fresh.length) unsent.played = order(fresh.at(-1).id);
  save();
  if (!reducedMotion.matches && !document.hidden) {
    queue.push(...fresh.map((line) => ({ id: line.id, ...JSON.parse(line.dataset.beat) })));
  }
  if (running) showBeforeQueue();
  else if (queue.length) running = playQueue();
  else showLine(lines.at(-1));
}

// A tap on the board only skips, since the board was not showing what it would have touched.
// A board says with `data-takes-taps` that it does show that.
function skip(event) {
  if (!running) return;
  if (event.type === "click" && event.target.closest(".showing") && !event.target.closest("[data-takes-taps]")) event.stopImmediatePropagation();
  queue = [];
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
}

addEventListener("click", skip, true);
addEventListener("keydown", skip, true);
document.addEventListener("redrawn", takeUpNewBeats);
// After the game's own scripts, which may have to lay their board out first.
addEventListener("load", takeUpNewBeats);
