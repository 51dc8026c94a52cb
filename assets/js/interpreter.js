// Pyodide, as both PyScript and the worker load it, with nothing asked of the host's media types:
// the build renames the .mjs files, and the WebAssembly is compiled from its bytes.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

export function loadPyodide(options = {}) {
  const indexURL = new URL(".", import.meta.url).href;
  const streaming = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      WebAssembly.instantiateStreaming = streaming;
      try {
        return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
      } catch (error) {
        reject(error); // Pyodide would only warn, and wait for ever
        throw error;
      }
    };
    load({ ...options, indexURL, createPyodideModule }).then(resolve, reject);
  });
}
