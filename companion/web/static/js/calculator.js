import { onTap, pick, redraw } from "./regions.js";

pick(Object.fromEntries(new URLSearchParams(location.search)));

onTap("[data-pick]", (button) => {
  pick({ attack: null, defence: null, ...JSON.parse(button.dataset.pick) });
  redraw();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  pick(Object.fromEntries(new FormData(event.target)));
  redraw();
});
