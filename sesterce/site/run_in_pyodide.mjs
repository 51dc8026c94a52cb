// node run_in_pyodide.mjs SCRIPT STANDARD_LIBRARY NAME=FOLDER…
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, stdLibURL, ...mounts] = process.argv.slice(2);
// Bytecode is much smaller without the columns that tracebacks underline.
const python = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const mount of mounts) {
  const [, name, folder] = /^(\w+)=(.*)$/.exec(mount);
  python.mountNodeFS(`/${name}`, folder);
}
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
