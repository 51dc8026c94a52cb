// Pyodide, as both PyScript and the worker load it, with nothing asked of the host's media types:
// the build renames the .mjs files, and WebAssembly of another type is compiled from its bytes.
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
        const answer = await response;
        // Streaming is quicker, and lets the browser keep the compiled code for the next visit.
        if (answer.headers.get("Content-Type") === "application/wasm") return await streaming(answer, imports);
        return await WebAssembly.instantiate(await answer.arrayBuffer(), imports);
      } catch (error) {
        reject(error); // Pyodide would only warn, and wait for ever
        throw error;
      }
    };
    load({ ...options, indexURL, createPyodideModule }).then(resolve, reject);
  });
}
