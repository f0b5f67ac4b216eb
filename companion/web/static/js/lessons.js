// The phone remembers which lessons are done, and the list points to the first that is not.
import { remembered } from "./remembered.js";

const done = remembered("lessons done");

function show() {
  for (const solved of document.querySelectorAll("[data-solved]")) done.add(solved.dataset.solved);
  for (const row of document.querySelectorAll("[data-lesson]")) row.classList.toggle("done", done.has(row.dataset.lesson));
  document.querySelector("[data-lesson]:not(.done) button")?.classList.add("primary");
}

document.addEventListener("redrawn", show);
show();
