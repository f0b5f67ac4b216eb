// Calling a function on the other side of a worker's boundary.
export function call(other, name, ...args) {
  const { port1, port2 } = new MessageChannel();
  other.postMessage({ name, args }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.error) reject(Object.assign(new Error(), data.error));
      else resolve(data.result);
    };
  });
}

export function offer(other, functions) {
  other.addEventListener("message", async ({ data, ports: [caller] }) => {
    try {
      caller.postMessage({ result: await functions[data.name](...data.args) });
    } catch (error) {
      caller.postMessage({ error: { name: error.name, message: error.message } });
    }
  });
}
