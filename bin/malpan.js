#!/usr/bin/env node
// The package's command, which `make run` also uses.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readArguments, USAGE, UsageError } from "./arguments.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SITE = join(ROOT, "dist", "site");
const USUAL_PORT = 8080;
const ANY_FREE_PORT = 0;

/** @param {number} port */
async function serveOn(port) {
  const { serve } = await import("#serve");
  try {
    return await serve(SITE, port);
  } catch (cause) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (cause);
    const advice = "Choose another with --port.";
    if (code === "EADDRINUSE") throw new Error(`Port ${port} is in use. ${advice}`);
    if (code === "EACCES") throw new Error(`You may not use port ${port}. ${advice}`);
    throw new Error(`Cannot serve on port ${port}: ${message}`);
  }
}

/** @param {number} [port] */
async function serveGame(port) {
  if (!existsSync(join(SITE, "index.html"))) {
    throw new Error(
      `There is no site in ${SITE}. Run \`make\` in a checkout, or install without --ignore-scripts.`,
    );
  }
  const address = await (port === undefined
    ? serveOn(USUAL_PORT).catch(() => serveOn(ANY_FREE_PORT))
    : serveOn(port));
  console.log(`Malpan is at ${address}\nPress Ctrl+C to stop.`);
}

const version = () => JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version;

try {
  const { command, port } = readArguments(process.argv.slice(2));
  if (command === "help") console.log(USAGE);
  else if (command === "version") console.log(`Malpan ${version()}`);
  else await serveGame(port);
} catch (error) {
  const isMisuse = error instanceof UsageError;
  console.error(`malpan: ${/** @type {Error} */ (error).message}${isMisuse ? `\n\n${USAGE}` : ""}`);
  process.exitCode = isMisuse ? 2 : 1;
}
