// The site serves the app under any path, so no script names an address from the host's root.
export const addressOf = (path) => new URL(`../../${path}`, import.meta.url).href;
