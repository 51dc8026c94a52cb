// Starts Pyodide with the app on its path, for both PyScript and the worker. Nothing is asked of the host's
// media types: the build renames the .mjs files, and WebAssembly of another type is compiled from its bytes.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

const indexURL = new URL(".", import.meta.url).href;
// Each is a zip compressed as a whole, by its place on Python's path. Pyodide's own library is an empty zip.
const ARCHIVES = { "/library.zip": "library.bin", "/app.zip": "../app.bin" };

async function downloadArchive([path, file]) {
  const answer = await fetch(new URL(file, indexURL));
  const zip = new Response(answer.body.pipeThrough(new DecompressionStream("deflate")));
  return [path, new Uint8Array(await zip.arrayBuffer())];
}

async function compile(answer) {
  if (answer.compiled) return answer.compiled; // the page's loader began on it
  // Streaming is quicker, and lets the browser keep the compiled code for the next visit.
  if (answer.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(answer);
  return WebAssembly.compile(await answer.arrayBuffer());
}

async function instantiate(response, imports) {
  const module = await compile(await response);
  const instance = await WebAssembly.instantiate(module, imports);
  await new Promise((resume) => setTimeout(resume)); // the page ends its own load before Python takes the thread
  return { module, instance };
}

// Answers Pyodide's one call to instantiateStreaming, which refuses a file of any other media type.
// Rejects if the WebAssembly fails, where Pyodide would only warn, and wait for ever.
function instantiateWhateverTheType() {
  const streaming = WebAssembly.instantiateStreaming;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = streaming;
      const instantiated = instantiate(response, imports);
      resolve(instantiated);
      return instantiated;
    };
  });
}

async function start() {
  const archives = Promise.all(Object.entries(ARCHIVES).map(downloadArchive));
  async function fsInit(files) {
    for (const [path, zip] of await archives) files.writeFile(path, zip, { canOwn: true });
  }
  const env = { PYTHONPATH: Object.keys(ARCHIVES).join(":") };
  const [, , interpreter] = await Promise.all([
    archives,
    instantiateWhateverTheType(),
    load({ indexURL, createPyodideModule, env, fsInit }),
  ]);
  return interpreter;
}

const python = start(); // without waiting for PyScript to ask

export const loadPyodide = () => python;
