// Bots think here, off the page's thread, on one question at a time.
import { loadPyodide } from "./runtime/interpreter.js";

const python = loadPyodide();
const games = {};
let addOns;

async function download(archive) {
  const answer = await fetch(archive);
  if (!answer.ok) throw new Error(`${archive}: HTTP ${answer.status}`);
  return new Uint8Array(await answer.arrayBuffer());
}

async function addArchive(address) {
  const [interpreter, archive] = await Promise.all([python, download(address)]);
  interpreter.pyimport("ui.browser.archives").add_archive(address, interpreter.toPy(archive));
}

// An add-on may import anything, so the rest of the standard library comes with the installer.
async function install(wheels) {
  const [interpreter, archive] = await Promise.all([
    python,
    download("add-ons/micropip.zip"),
    addArchive("add-ons/standard-library.bin"),
  ]);
  interpreter.unpackArchive(archive, "zip", { extractDir: interpreter.pyimport("site").getsitepackages().at(0) });
  interpreter.pyimport("importlib").invalidate_caches();
  const addresses = wheels.map((wheel) => new URL(wheel, location).href);
  // What they depend on is on the site or nowhere: no index is asked.
  await interpreter.pyimport("micropip").install.callKwargs(interpreter.toPy(addresses), { deps: false });
}

const ready = python.then((interpreter) =>
  interpreter.runPython("from ui.worker_tasks import answer\nlambda asked: answer(asked.to_bytes())"),
);

addEventListener("message", async ({ data: [game, question, wheels] }) => {
  try {
    postMessage(["loading", ""]);
    const [answer] = await Promise.all([ready, (games[game] ??= addArchive(`parts/${game}.bin`))]);
    if (wheels.length) await (addOns ??= install(wheels));
    postMessage(["thinking", ""]);
    postMessage(["answer", answer(question)]);
  } catch (error) {
    console.error("The bots' worker failed:", error.type ?? error); // a traceback could quote a hidden card
    postMessage(["failed", ""]);
  }
});
