// Starting Python in a worker, with the app's files.
import { loadPyodide } from "../runtime/pyodide.mjs";
import * as pictures from "./pictures.js";

const HOME = "/starfold";
const BLOCK = 512;
export const laterPacks = new Set();

export async function fetchPack(name) {
  try {
    return await (await fetch(new URL(`../packs/${name}.pack`, import.meta.url))).arrayBuffer();
  } catch (error) {
    throw Object.assign(new Error(`${name}: ${error.message}`), { name: "DownloadError" });
  }
}

// Straight into its place, so that it is never in memory twice. A gzip ends with its size.
async function gunzipped(pack) {
  const whole = new Uint8Array(new DataView(pack).getUint32(pack.byteLength - 4, true));
  const reader = new Response(pack).body.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0, chunk; !(chunk = await reader.read()).done; at += chunk.value.length) whole.set(chunk.value, at);
  return whole;
}

// A pack is a compressed tar of plain files. Python's own tarfile would take longer than all the rest of the start.
function unpack(FS, tar) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at];) {
    const field = (start, length) => decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const path = [HOME, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = parseInt(field(124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

export async function startPython() {
  const [python, app] = await Promise.all([
    loadPyodide({ indexURL: new URL("../runtime/", import.meta.url).href }),
    fetchPack("app").then(gunzipped),
  ]);
  unpack(python.FS, app);

  // These are in xz, which only Python can decompress.
  async function unpackLater(name, decompress) {
    if (laterPacks.has(name)) return;
    const pack = await fetchPack(name);
    // Two requests may have asked at once.
    if (!laterPacks.has(name)) unpack(python.FS, decompress(pack));
    laterPacks.add(name);
  }

  python.registerJsModule("shell", { decode_picture: pictures.decode, load_opencv: pictures.loadOpenCV, unpack: unpackLater });
  python.runPython(`import sys; sys.path[:0] = ["${HOME}", "${HOME}/companion/browser/stand_ins"]`);
  return { FS: python.FS, bridge: python.pyimport("companion.browser.bridge") };
}
