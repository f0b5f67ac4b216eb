// Keeping up with the table: a long poll, begun again whenever the phone wakes.
import { redraw, timeout } from "./regions.js";

const table = document.querySelector("main").dataset;
const offline = document.getElementById("offline");
let poll = new AbortController();

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export async function follow() {
  for (;;) {
    poll = new AbortController();
    const began = Date.now();
    try {
      // After a failure, ask without waiting, so that the notice goes as soon as the laptop is back.
      const since = offline.hidden ? `?since=${table.revision}` : "";
      const response = await fetch(`/tables/${table.table}/news${since}`, { headers: { Accept: "application/json" }, signal: timeout(25, poll) });
      if (response.status === 401 || response.status === 404) return location.reload();
      const news = await response.json();
      offline.hidden = true;
      if (String(news.revision) !== table.revision || news.away.join() !== table.away) await redraw();
      else if (since && Date.now() - began < 500) await pause(0.3);
    } catch (error) {
      if (error.name === "AbortError" && poll.woken) continue;
      offline.hidden = false;
      await pause(1);
    }
  }
}

// iOS drops a sleeping page's connections without any error.
function wake() {
  if (document.hidden) return;
  poll.woken = true;
  poll.abort();
}
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", wake);
