// Put into the site's first page by site_browsers.py, with `play` and `inMemory` before it. It uses the site as a player would.
const report = (text) => fetch(`report/${encodeURIComponent(text)}`);
const frame = () => document.querySelector("iframe.shown")?.contentWindow;
const inFrame = (selector) => frame()?.document.querySelector(selector);

async function until(find) {
  for (;;) {
    const problem = document.querySelector(".state .problem:not([hidden])") ?? inFrame(".problem:not([hidden])");
    if (problem) throw new Error(`${problem.textContent} ${document.getElementById("cause").textContent}`);
    const found = frame()?.document.readyState === "complete" && find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

async function firstVisit() {
  location.hash = "#/";
  (await until(() => inFrame('form[action$="/play/ashes"] button'))).click();
  await until(() => inFrame("main[data-table]"));
  const { revision } = await play(frame(), 5);
  localStorage.setItem("tried to", revision);
  await report(`First visit: played to revision ${revision}.`);
  if (inMemory) await withNoFilesOnTheHost();
  else location.reload();
}

async function withNoFilesOnTheHost() {
  const { revision } = (await until(() => inFrame("main[data-table]"))).dataset;
  if (Number(revision) < Number(localStorage.getItem("tried to"))) throw new Error("A move was lost.");
  await report(`With the files gone from the host: played on from revision ${revision} to ${(await play(frame(), 5)).revision}.`);
  location.hash = "#/print/ashes?paper=a4&what=parts&part=rulebook";
  const picture = await until(() => inFrame(".pages img"));
  picture.loading = "eager";
  await until(() => picture.naturalWidth);
  await report("The Print page made a PDF and showed its first page.");
  await report("Passed.");
}

(localStorage.getItem("tried to") ? withNoFilesOnTheHost() : firstVisit()).catch((error) => report(`Failed. ${error}`));
