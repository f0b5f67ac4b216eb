// Runs a Python script in Pyodide, under Deno. The script finds the given folder at /work.
import { pathToFileURL } from "node:url";

const [pyodide, script, folder, ...rest] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
// With a fixed hash seed, the same sources give the same files, and a phone downloads only what has changed.
// Tracebacks do without columns, which are a large part of bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: `${pyodide}/`, env });
python.mountNodeFS("/work", folder);
python.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(rest)}`);
python.runPython(await Deno.readTextFile(script));
