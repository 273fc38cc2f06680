// The licences of what is built into dist/.

import { readFile } from "node:fs/promises";

/** What the wasm and its JavaScript hold besides our own code. */
export const IN_WASM = {
  Emscripten: "build/wasm/notices/emscripten",
  musl: "build/wasm/notices/musl",
  "libc++": "build/wasm/notices/libc++",
  utfcpp: "third_party/utfcpp/LICENSE",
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
