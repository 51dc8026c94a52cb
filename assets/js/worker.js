// Bots think here, off the page's thread, on one question at a time.
import { loadPyodide } from "./runtime/interpreter.js";

const python = loadPyodide();
const archives = {};
let addOns;

async function unpack(archive) {
  const [interpreter, answer] = await Promise.all([python, fetch(archive)]);
  interpreter.unpackArchive(await answer.arrayBuffer(), "zip");
  interpreter.runPython("import importlib; importlib.invalidate_caches()");
  return interpreter;
}

async function install(wheels) {
  const interpreter = await unpack("add-ons/micropip.zip");
  const addresses = wheels.map((wheel) => new URL(wheel, location).href);
  // What they depend on is on the site or nowhere: no index is asked.
  await interpreter.pyimport("micropip").install.callKwargs(interpreter.toPy(addresses), { deps: false });
}

const ready = unpack("app.zip").then((interpreter) =>
  interpreter.runPython("from ui.thinking import answer\nlambda asked: answer(asked.to_bytes())"),
);

addEventListener("message", async ({ data: [game, question, wheels] }) => {
  try {
    postMessage(["loading", ""]);
    const [answer] = await Promise.all([ready, (archives[game] ??= unpack(`games/${game}.zip`))]);
    if (wheels.length) await (addOns ??= install(wheels));
    postMessage(["thinking", ""]);
    postMessage(["answer", answer(question)]);
  } catch (error) {
    console.error("The bots' worker failed:", error.type ?? error); // a traceback could quote a hidden card
    postMessage(["failed", ""]);
  }
});
