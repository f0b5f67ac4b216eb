// The app's cookies. A service worker can neither read nor set real ones.
const PREFIX = "cookie ";

export function cookies() {
  const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
}

export function keepCookies(changed) {
  try {
    for (const [name, value] of Object.entries(changed)) localStorage.setItem(PREFIX + name, value);
  } catch {
    // They hold only conveniences, so the app goes on without them.
  }
}
