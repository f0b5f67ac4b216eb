// What this game's table adds.
import "./camera.js";
import "./map.js";
import "./speech.js";
import "./theatre.js";
import "./volley.js";
import "./warning.js";
import { scrollToBoard } from "../../js/panes.js";
import { onTap } from "../../js/regions.js";

onTap('[data-pick*="show-tool"], .all-steps button', scrollToBoard);

// A chosen cell goes with the next drawing, so one who has no pointer is taken to what is asked next.
let hadFocus = false;
document.addEventListener("click", (event) => (hadFocus = event.detail === 0 && event.target.closest(".spot") !== null));
document.addEventListener("redrawn", () => {
  if (!hadFocus) return;
  hadFocus = false;
  const next = document.querySelector(".walk") ?? document.querySelector(".decision");
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
});
