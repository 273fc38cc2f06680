// Packs the built wasm and web/ into dist/lib/ and dist/site/.

import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const WASM = "build/wasm/malpan.wasm";

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  logLevel: "warning",
};

/** @param {string} path */
const readText = (path) => readFile(path, "utf8");

async function packLibrary() {
  await build({ ...shared, entryPoints: ["web/lib/index.js"], outfile: "dist/lib/malpan.js" });
  await copyFile(WASM, "dist/lib/malpan.wasm");
  await copyFile("web/lib/malpan.d.ts", "dist/lib/malpan.d.ts");
  await copyFile("LICENSE", "dist/lib/LICENSE");
  // Without it, Node takes a copy of this folder for CommonJS.
  await writeFile("dist/lib/package.json", '{ "type": "module" }\n');
}

async function packSite() {
  await build({
    ...shared,
    entryPoints: { app: "web/main.js", style: "web/styles/main.css" },
    outdir: "dist/site",
    loader: { ".svg": "text" },
    minify: true,
  });
  // A classic worker runs in more places than a module. It is sent the wasm, so it needs no URL.
  await build({
    ...shared,
    entryPoints: ["web/search/worker.js"],
    outdir: "dist/site",
    format: "iife",
    define: { "import.meta.url": '""' },
    minify: true,
  });
  await copyFile(WASM, "dist/site/malpan.wasm");
  await copyFile("web/icon.svg", "dist/site/icon.svg");

  const page = (await readText("index.html"))
    .replace('"web/main.js"', '"app.js"')
    .replace('"web/styles/main.css"', '"style.css"')
    .replaceAll('"web/icon.svg"', '"icon.svg"')
    .replace('"CREDITS.md"', '"credits.txt"');
  await writeFile("dist/site/index.html", page);

  const notices = ["CREDITS.md", "LICENSE", "node_modules/cm-chessboard/LICENSE"];
  const texts = await Promise.all(notices.map(readText));
  await writeFile("dist/site/credits.txt", texts.join(`\n${"-".repeat(80)}\n\n`));
}

await rm("dist", { recursive: true, force: true });
await packLibrary();
await packSite();
console.log("Packed dist/lib/ and dist/site/.");
