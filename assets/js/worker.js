// Bots think here, off the page's thread. A reply without a move means that the bot failed.
import { loadPyodide } from "./runtime/interpreter.js";

const python = loadPyodide();
const archives = {};

async function unpack(archive) {
  const [interpreter, answer] = await Promise.all([python, fetch(archive)]);
  interpreter.unpackArchive(await answer.arrayBuffer(), "zip");
  interpreter.runPython("import importlib; importlib.invalidate_caches()");
  return interpreter;
}

const ready = unpack("app.zip").then((interpreter) =>
  interpreter.runPython("from ui.thinking import answer\nlambda asked: answer(asked.to_bytes())"),
);

addEventListener("message", async ({ data: [number, game, question] }) => {
  try {
    await (archives[game] ??= unpack(`games/${game}.zip`));
    postMessage([number, (await ready)(question)]);
  } catch (error) {
    console.error("A bot failed:", error.type ?? error); // a traceback could quote a hidden card
    postMessage([number, false]);
  }
});
