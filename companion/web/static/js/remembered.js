// A set of names that this phone keeps for good, such as the lessons that are done.
export function remembered(name) {
  const read = () => JSON.parse(localStorage.getItem(name)) ?? [];
  return {
    has: (item) => read().includes(item),
    add: (item) => localStorage.setItem(name, JSON.stringify([...new Set([...read(), item])])),
  };
}
