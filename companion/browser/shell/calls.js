// Calling a function on the other side of a worker's boundary.
// By ids, and not by a MessageChannel for each call: WebKit can collect a port that still waits for its answer.
const waiting = new Map();
let lastId = 0;

function settle({ data: { answers, result, error } }) {
  const caller = waiting.get(answers);
  waiting.delete(answers);
  if (error) caller?.reject(Object.assign(new Error(), error));
  else caller?.resolve(result);
}

export function call(other, name, ...args) {
  const id = ++lastId;
  other.addEventListener("message", settle);
  other.postMessage({ id, name, args });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

export function offer(other, functions) {
  other.addEventListener("message", async ({ data: { id, name, args } }) => {
    if (!name) return;
    try {
      other.postMessage({ answers: id, result: await functions[name](...args) });
    } catch (error) {
      other.postMessage({ answers: id, error: { name: error.name, message: error.message } });
    }
  });
}
