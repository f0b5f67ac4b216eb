// Taking a photo of the map. Plain http allows no live camera, so a file input opens the phone's own.
import { complain, unanswered, withdraw } from "../../js/notices.js";
import { scrollToTask } from "../../js/panes.js";
import { dropPicks, pick } from "../../js/picks.js";
import { onTap, redraw, timeout } from "../../js/regions.js";
import { routeFor } from "../../js/send.js";

const table = document.querySelector("main").dataset;
// Enough for the reader, and a tenth of the bytes that a camera makes.
const LONGEST_SIDE = 2000;
const JPEG_QUALITY = 0.85;
const SECONDS_TO_READ = 60;
// Kept in the browser, since a phone that is short of memory reloads the page behind its camera.
const PURPOSE = "photo-as";

// Drawing it also turns it upright, and leaves out where and when it was taken.
async function shrunk(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(picture.width * scale);
  canvas.height = Math.round(picture.height * scale);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
}

async function read(file, words) {
  const body = await shrunk(file).catch(() => null);
  if (!body) return complain(words.cannotOpen);
  const response = await fetch(routeFor("photo"), { method: "POST", body, signal: timeout(SECONDS_TO_READ) });
  const answer = await response.json();
  if (!response.ok) return complain(answer.error);
  dropPicks((name) => name === "as");
  pick({
    photo: JSON.stringify(answer.pieces),
    unsure: answer.unsure.join(" "),
    [PURPOSE]: sessionStorage.getItem(PURPOSE),
  });
  await redraw();
  scrollToTask();
}

onTap("[data-camera]", (button) => {
  sessionStorage.setItem(PURPOSE, button.dataset.camera);
  document.getElementById("camera").click();
});

document.addEventListener("change", async ({ target }) => {
  const [file] = target.id === "camera" ? target.files : [];
  if (!file) return;
  withdraw();
  table.busy = "photo";
  table.busyText = target.dataset.reading;
  await read(file, target.dataset).catch(unanswered);
  delete table.busy;
  // The same file can then be chosen again.
  target.value = "";
});
