// The frame that shows the app's pages. The address of the page around it has the app's after its #.
export const APP = new URL("../app/", import.meta.url).href;
const firstPage = document.getElementById("first-page");
const ownTitle = document.title;
let frame;

export const isAppWanted = () => location.hash.startsWith("#/");
const shownAddress = () => frame.contentWindow.location.href;

function wantedAddress() {
  const { href } = new URL(APP + location.hash.slice(2));
  return href.startsWith(APP) ? href : APP;
}

// So that a reload, or a phone that has dropped the tab, comes back to the same page.
export function followFrame() {
  if (!frame || !isAppWanted() || !shownAddress().startsWith(APP)) return;
  const hash = `#/${shownAddress().slice(APP.length)}`;
  if (location.hash !== hash) history.replaceState(null, "", hash);
  document.title = frame.contentDocument.title || ownTitle;
}

export function showApp() {
  if (frame) {
    if (shownAddress() !== wantedAddress()) frame.contentWindow.location.replace(wantedAddress());
    return;
  }
  frame = Object.assign(document.createElement("iframe"), { title: "Starfold", src: wantedAddress() });
  frame.addEventListener("load", () => {
    firstPage.hidden = true;
    frame.classList.add("shown");
    frame.focus();
    followFrame();
  });
  document.body.append(frame);
}

export function showFirstPage() {
  frame?.remove();
  frame = undefined;
  firstPage.hidden = false;
  document.title = ownTitle;
}
