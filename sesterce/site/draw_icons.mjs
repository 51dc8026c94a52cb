// node draw_icons.mjs SVG FOLDER SIZE…
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

const [drawing, folder, ...sizes] = process.argv.slice(2);
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
// The margin keeps the coin whole under any mask.
const svg = readFileSync(drawing, "utf8").replace('viewBox="0 0 100 100"', 'viewBox="-16 -16 132 132"');
for (const size of sizes) {
  const options = { background: "#7d4f2a", fitTo: { mode: "width", value: Number(size) } };
  writeFileSync(`${folder}/icon-${size}.png`, new Resvg(svg, options).render().asPng());
}
