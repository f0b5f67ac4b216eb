// Goes to the first page in the reader's language. It is no module, so that it runs before anything is shown.
(() => {
  const { lang, dataset } = document.documentElement;
  const pages = JSON.parse(dataset.pages);
  const isOffered = (language) => Object.hasOwn(pages, language);

  function chosen() {
    try {
      return localStorage.getItem(`cookie ${dataset.languageCookie}`);
    } catch {
      // The page says later that storage is refused.
      return null;
    }
  }

  // A link to one language's page means that language, and the site's own address means the browser's.
  const isAsked = pages[lang] !== "index.html" || location.pathname.endsWith("/index.html");
  const usual = isAsked ? [] : navigator.languages.map((tag) => tag.split("-")[0]);
  const wanted = [chosen(), ...usual, lang].find(isOffered);
  if (wanted !== lang) location.replace(pages[wanted] + location.hash);
})();
