// Bots think here, off the page's thread, on one question at a time.
import { loadPyodide } from "./runtime/interpreter.js";

const python = loadPyodide();
const games = {};
let addOns;

async function download(archive) {
  return new Uint8Array(await (await fetch(archive)).arrayBuffer());
}

async function addGame(game) {
  const [interpreter, archive] = await Promise.all([python, download(`games/${game}.zip`)]);
  interpreter.FS.writeFile(`/${game}.zip`, archive);
  interpreter.pyimport("engine.games").__path__.append(`/${game}.zip/engine/games`);
}

async function install(wheels) {
  const [interpreter, archive] = await Promise.all([python, download("add-ons/micropip.zip")]);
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
    const [answer] = await Promise.all([ready, (games[game] ??= addGame(game))]);
    if (wheels.length) await (addOns ??= install(wheels));
    postMessage(["thinking", ""]);
    postMessage(["answer", answer(question)]);
  } catch (error) {
    console.error("The bots' worker failed:", error.type ?? error); // a traceback could quote a hidden card
    postMessage(["failed", ""]);
  }
});
