// A restored file's settings join those of this browser, which come first. Lists, such as of lessons done, are merged.
const settings = JSON.parse(document.querySelector("[data-settings]").dataset.settings);
const isList = (text) => text.startsWith("[");

function merged(own, saved) {
  if (own === null) return saved;
  return isList(own) && isList(saved) ? JSON.stringify([...new Set([...JSON.parse(own), ...JSON.parse(saved)])]) : own;
}

for (const [name, saved] of Object.entries(settings)) localStorage.setItem(name, merged(localStorage.getItem(name), saved));
