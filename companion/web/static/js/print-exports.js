// An export is made before it is downloaded, so that what it lacks, or why it fails, is said under its button.

import { fetched, problemOf } from "./print-requests.js";

let exporting = false;

async function make(link) {
  const report = document.querySelector("#export-waiting").content.firstElementChild.cloneNode(true);
  document.querySelector(".export-report")?.remove();
  link.after(report);
  try {
    report.innerHTML = await fetched(link.dataset.report);
  } catch (error) {
    report.replaceChildren(problemOf(error));
  }
  // A choice that was changed meanwhile has taken the link away.
  if (!report.isConnected) return;
  report.scrollIntoView({ block: "nearest" });
  if (!report.querySelector(".problem")) location.assign(link.href);
}

export function offerExports(preview) {
  preview.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-report]");
    if (!link) return;
    event.preventDefault();
    if (exporting) return;
    exporting = true;
    make(link).finally(() => setTimeout(() => (exporting = false), 500));
  });
}
