// Pyodide with the app on its path, as both PyScript and the worker load it. Nothing is asked of the host's
// media types: the build renames the .mjs files, and WebAssembly of another type is compiled from its bytes.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

const indexURL = new URL(".", import.meta.url).href;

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

// Rejects if the WebAssembly fails, where Pyodide would only warn, and wait for ever.
function instantiateOurWay() {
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
  const [app, , interpreter] = await Promise.all([
    fetch(`${indexURL}../app.zip`).then((answer) => answer.arrayBuffer()),
    instantiateOurWay(),
    load({ indexURL, createPyodideModule }),
  ]);
  interpreter.FS.writeFile("/app.zip", new Uint8Array(app));
  interpreter.pyimport("sys").path.append("/app.zip");
  return interpreter;
}

const python = start(); // without waiting for PyScript to ask

export const loadPyodide = () => python;
