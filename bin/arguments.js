// Reads the command line of `npx malpan`.

const HIGHEST_PORT = 65535;

export const USAGE = `Usage: malpan serve [--port N]

Serves the game to this machine only, and prints its address.

  --port N      The port; 0 takes any that is free. By default 8080, or a free one
  -h, --help    Show this
  --version     Show the version`;

export class UsageError extends Error {}

/** @param {string | undefined} text */
function readPort(text) {
  if (text !== undefined && /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  const given = text ? `, not ${JSON.stringify(text)}` : "";
  throw new UsageError(`--port takes a whole number from 0 to ${HIGHEST_PORT}${given}.`);
}

/**
 * @param {string[]} words
 * @returns {{ command: "help" | "version" | "serve", port?: number }}
 */
export function readArguments(words) {
  if (words.includes("--help") || words.includes("-h")) return { command: "help" };
  if (words.includes("--version")) return { command: "version" };

  const left = [...words];
  let isServing = false;
  let port;
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    const quoted = JSON.stringify(word);
    if (word === "--port") port = readPort(left.shift());
    else if (word.startsWith("--port=")) port = readPort(word.slice("--port=".length));
    else if (word.startsWith("-")) throw new UsageError(`Unknown option ${quoted}.`);
    else if (isServing) throw new UsageError(`Unexpected argument ${quoted}.`);
    else if (word === "serve") isServing = true;
    else throw new UsageError(`Unknown command ${quoted}.`);
  }
  if (!isServing) throw new UsageError("A command is needed.");
  return { command: "serve", port };
}
