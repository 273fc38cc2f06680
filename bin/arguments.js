// Reads the command line of `npx malpan`.

import { parseArgs } from "node:util";

const HIGHEST_PORT = 65535;

const OPTIONS = /** @type {const} */ ({
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
});

export const USAGE = `Usage: malpan serve [--port N]

Serves the game to this machine only, and prints its address.

  --port N      The port; 0 takes any that is free. By default 8080, or a free one
  -h, --help    Show this
  --version     Show the version`;

export class UsageError extends Error {}

/** @param {string | boolean} given */
function readPort(given) {
  const text = typeof given === "string" ? given : "";
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  const instead = text ? `, not ${JSON.stringify(text)}` : "";
  throw new UsageError(`--port takes a whole number from 0 to ${HIGHEST_PORT}${instead}.`);
}

/**
 * @param {string[]} words
 * @returns {{ command: "help" | "version" | "serve", port?: number }}
 */
export function readArguments(words) {
  // Not strict, so that the messages can be about this command.
  const { values, positionals } = parseArgs({ args: words, options: OPTIONS, strict: false });
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const unknown = Object.keys(values).find((name) => !Object.hasOwn(OPTIONS, name));
  if (unknown)
    throw new UsageError(`Unknown option "${unknown.length > 1 ? "--" : "-"}${unknown}".`);
  const [command, extra] = positionals.map((word) => JSON.stringify(word));
  if (!command) throw new UsageError("A command is needed.");
  if (positionals[0] !== "serve") throw new UsageError(`Unknown command ${command}.`);
  if (extra) throw new UsageError(`Unexpected argument ${extra}.`);
  return { command: "serve", port: values.port === undefined ? undefined : readPort(values.port) };
}
