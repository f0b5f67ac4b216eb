// Searching the rulebook: only the passages that fit best stay, under their headings, with the words marked.
const field = document.getElementById("rule-search");
const rulebook = document.querySelector(".rulebook");
const passages = [...rulebook.querySelectorAll(":scope > :not(h1, h2, h3, h4, ul, ol), :scope > :is(ul, ol) > li")];
// Words are matched by their beginnings, so that "scoring" finds "score", in any language that adds endings.
const stem = (word) => word.slice(0, Math.max(4, word.length - 3));
const stemsIn = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(stem);

function headingOver(passage) {
  let block = passage.closest(".rulebook > *");
  while (block && !block.matches("h1, h2, h3, h4")) block = block.previousElementSibling;
  return block;
}

function mark(passage, stems) {
  const texts = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found) {
    const parts = text.data.split(/([\p{L}\p{N}]+)/u);
    const isSought = (part) => stems.some((stem) => part.toLowerCase().startsWith(stem));
    text.replaceWith(...parts.map((part) => isSought(part) ? Object.assign(document.createElement("mark"), { textContent: part }) : part));
  }
}

const wordsOf = (element) => element?.textContent.toLowerCase().split(/[^\p{L}\p{N}]+/u) ?? [];
const has = (words, stem) => words.some((word) => word.startsWith(stem));

// Those that fit best, so that a whole question finds its answer too. A rare word counts for more than a common one,
// and a word in the heading for more than one in the text.
function best(stems) {
  const texts = passages.map((passage) => ({ own: wordsOf(passage), heading: wordsOf(headingOver(passage)) }));
  const weights = stems.map((stem) => Math.log(texts.length / (1 + texts.filter(({ own }) => has(own, stem)).length)));
  const share = ({ own, heading }, stem) => (has(heading, stem) ? 1.2 : has(own, stem) ? 1 : 0);
  const scores = texts.map((text) => stems.reduce((sum, stem, at) => sum + weights[at] * share(text, stem), 0));
  const most = Math.max(...scores);
  return passages.filter((_, at) => scores[at] > 0 && scores[at] > 0.8 * most);
}

function search() {
  for (const old of rulebook.querySelectorAll("mark")) old.replaceWith(old.textContent);
  rulebook.normalize();
  const typed = stemsIn(field.value);
  const long = typed.filter((each) => each.length > 2);
  const stems = long.length ? long : typed;
  const found = stems.length ? best(stems) : passages;
  const shown = new Set(found.flatMap((passage) => [passage, passage.parentElement, headingOver(passage)]));
  for (const block of new Set([...rulebook.children, ...passages])) block.hidden = stems.length > 0 && !shown.has(block);
  if (stems.length) found.forEach((passage) => mark(passage, stems));
  document.querySelector(".contents").hidden = stems.length > 0;
  document.getElementById("nothing-found").hidden = found.length > 0;
}

field.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});
search();
