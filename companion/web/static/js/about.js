// Touching something that is no move says what it is, or why it cannot be done: its data-about.
import { explain, withdraw } from "./notices.js";

document.addEventListener("click", ({ target }) => {
  const thing = target.closest("[data-about], [data-act], [data-pick], a");
  if (thing?.dataset.about && !thing.matches("[data-act], [data-pick]")) explain(thing.dataset.about);
  else if (document.querySelector("#problem.about")) withdraw();
});

// What is drawn as a button, but is none, takes keys as one.
document.addEventListener("keydown", (event) => {
  if (!event.target.matches('[role="button"]') || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
