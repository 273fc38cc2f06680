// Stockfish 19 lite's wasm, on one thread, spoken to in UCI.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM = new URL("node_modules/stockfish/bin/stockfish-19-lite-single.js", import.meta.url);

export function startPeer() {
  const child = spawn(process.execPath, [fileURLToPath(PROGRAM)], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** Returns the lines up to and including the first that begins with `last`. */
    async ask(commands, last) {
      child.stdin.write(`${commands.join("\n")}\n`);
      const heard = [];
      while (!heard.at(-1)?.startsWith(last)) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`Stockfish ended before it said "${last}".`);
        heard.push(value);
      }
      return heard;
    },
    stop: () => child.kill(),
  };
}
