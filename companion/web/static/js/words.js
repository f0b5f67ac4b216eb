// The few sentences that scripts show. templates/words.html puts them on the page, in its language.
const sentences = JSON.parse(document.getElementById("words").dataset.sentences);

export const words = (name, facts = {}) => sentences[name].replace(/\{(\w+)\}/g, (_, fact) => facts[fact]);
