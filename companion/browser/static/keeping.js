// The lobby's panel on the site: installing, saving everything and restoring it.
const [installing, install, byHand, save, restore] = ["installing", "install", "by-hand", "save", "restore"]
  .map((id) => document.getElementById(id));

// The browser makes its offer to the page around this frame, which keeps it.
function showInstalling() {
  installing.hidden = parent.matchMedia("(display-mode: standalone)").matches;
  install.hidden = !parent.offerToInstall;
  byHand.hidden = !install.hidden;
}

install.addEventListener("click", () => {
  parent.offerToInstall.prompt();
  parent.offerToInstall = null;
  showInstalling();
});
save.addEventListener("submit", () => (save.elements.settings.value = JSON.stringify({ ...localStorage })));
restore.querySelector("button").addEventListener("click", () => restore.elements.file.click());
restore.addEventListener("change", () => restore.submit());
showInstalling();
