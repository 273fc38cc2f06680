// The licences of what is built into dist/.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";

/** What the wasm and its JavaScript hold besides our own code. */
export const IN_WASM = {
  Emscripten: "build/wasm/notices/emscripten",
  musl: "build/wasm/notices/musl",
  "libc++": "build/wasm/notices/libc++",
  utfcpp: "third_party/utfcpp/LICENSE",
};

/** What turns bytes into text. */
export const FOR_TEXT = {
  "chardetng-wasm (Copyright BIT Systems), with chardetng and encoding_rs (Copyright Mozilla Foundation) and Rust's runtime":
    "node_modules/chardetng-wasm/LICENSE",
  "The Encoding Standard's tables": "third_party/whatwg/LICENSE",
  "@exodus/bytes": "node_modules/@exodus/bytes/LICENSE",
};

/** @param {string} name A package's. */
export const licenceOf = (name) =>
  `node_modules/${name}/${readdirSync(`node_modules/${name}`).find((file) => file.startsWith("LICENSE"))}`;

/** What the embedded board holds besides those. */
export const IN_BOARD = {
  "The chess pieces": "third_party/pieces/NOTICE",
  ...Object.fromEntries(
    ["cm-chessboard", "lit-html", "@messageformat/runtime", "make-plural"].map((name) => [
      name,
      licenceOf(name),
    ]),
  ),
};

/** @param {string} path A checkout on Windows must give the same hashes. */
export const readText = async (path) => (await readFile(path, "utf8")).replaceAll("\r\n", "\n");

/** @param {Record<string, string>} files Each licence's path, by the name of what it covers. */
export async function gatherNotices(files) {
  const texts = Object.entries(files).map(
    async ([name, path]) => `${name}\n\n${await readText(path)}`,
  );
  return (await Promise.all(texts)).join(`\n${"-".repeat(80)}\n\n`);
}
