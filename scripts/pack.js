// Packs the built wasm and web/ into dist/.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { libraryFiles } from "./pack/library.js";
import { readParts } from "./pack/parts.js";
import { serverFile } from "./pack/server.js";
import { singleFile } from "./pack/single-file.js";
import { siteFiles } from "./pack/site.js";

/**
 * @param {string} folder
 * @param {import("./pack/bundle.js").Files} files
 */
async function write(folder, files) {
  for (const [name, content] of files) {
    await mkdir(dirname(`${folder}/${name}`), { recursive: true });
    await writeFile(`${folder}/${name}`, content);
  }
}

const parts = await readParts();
const [library, site, page, server] = await Promise.all([
  libraryFiles(parts),
  siteFiles(parts),
  singleFile(parts),
  serverFile(),
]);
await rm("dist", { recursive: true, force: true });
await write("dist/lib", library);
await write("dist/site", site);
await write(
  "dist",
  new Map([
    ["malpan.html", page],
    ["serve.js", server],
    ["built.js", "// The source's index.html loads this to learn that malpan.html is there.\n"],
  ]),
);
console.log("Packed dist/lib/, dist/site/ and dist/malpan.html.");
