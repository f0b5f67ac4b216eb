// A file that is too large is refused before it is sent.
import { complain } from "./notices.js";

document.addEventListener("change", ({ target }) => {
  const largest = Number(target.dataset.largest);
  const file = target.files?.[0];
  if (!largest || !file || file.size <= largest) return;
  complain(target.dataset.tooLarge.replace("{file}", () => file.name));
  target.value = "";
});
