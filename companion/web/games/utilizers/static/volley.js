// One tap makes all of a Civilization's attacks. Each is a step of its own, since it depends on the roll before it.
import { onTap } from "../../js/regions.js";
import { send } from "../../js/send.js";

const table = document.querySelector("main").dataset;

onTap("[data-volley]", async (first) => {
  const seat = table.seat;
  // The place stays before the first attack, so that all their results are told together.
  const place = [Number(table.revision) + 1, 0];
  for (let button = first; button && table.seat === seat; button = document.querySelector("[data-goes-on]")) {
    const before = table.revision;
    await send("actions", { prompt: table.prompt, action: JSON.parse(button.dataset.volley), place }, { isAnswer: true });
    if (table.revision === before) return;
  }
});
