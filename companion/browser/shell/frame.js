// The frame that shows the app's pages. The address of the page around it has the app's after its #.
export const APP = new URL("../app/", import.meta.url).href;
const firstPage = document.getElementById("first-page");
const ownTitle = document.title;
let frame;
let followed;

export const isAppWanted = () => location.hash.startsWith("#/");
const shownAddress = () => frame.contentWindow.location.href;

function addressIn(hash) {
  const { href } = new URL(APP + hash.slice(2));
  return href.startsWith(APP) ? href : APP;
}

// So that a reload, or a phone that has dropped the tab, comes back to the same page.
export function followFrame() {
  if (!frame || !isAppWanted() || !shownAddress().startsWith(APP)) return;
  document.title = frame.contentDocument.title || ownTitle;
  if (followed === shownAddress()) return;
  followed = shownAddress();
  history.replaceState(null, "", `#/${followed.slice(APP.length)}`);
}

export function showApp(hash) {
  const wanted = addressIn(hash);
  if (frame) {
    if (shownAddress() !== wanted) frame.contentWindow.location.replace(wanted);
    return;
  }
  frame = Object.assign(document.createElement("iframe"), { title: "Starfold", src: wanted });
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
  frame = followed = undefined;
  firstPage.hidden = false;
  document.title = ownTitle;
}
