// Reading the rules is not being away, so the page keeps in touch with its table.
import { addressOf } from "./addresses.js";

const SECONDS_BETWEEN = 10;
const table = document.querySelector("[data-present-at]").dataset.presentAt;

function keepInTouch() {
  if (!document.hidden) fetch(addressOf(`api/v1/tables/${table}`)).catch(() => {});
}

setInterval(keepInTouch, SECONDS_BETWEEN * 1000);
keepInTouch();
