// Bots think here, off the page's thread. A reply without a move means that the bot failed.
import { loadPyodide } from "./runtime/interpreter.js";

async function start() {
  const [python, app] = await Promise.all([loadPyodide(), fetch("app.zip")]);
  python.unpackArchive(await app.arrayBuffer(), "zip");
  return python.runPython("from ui.thinking import answer\nlambda asked: answer(asked.to_bytes())");
}

const ready = start();

addEventListener("message", async ({ data: [number, question] }) => {
  try {
    postMessage([number, (await ready)(question)]);
  } catch (error) {
    console.error("A bot failed:", error.type ?? error); // a traceback could quote a hidden card
    postMessage([number, false]);
  }
});
