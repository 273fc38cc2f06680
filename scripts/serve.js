// Serves dist/site/ on loopback: node scripts/serve.js [PORT]

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const HOST = "127.0.0.1";
const USUAL_PORT = 8080;
const ANY_FREE_PORT = 0;

/** @param {number} port */
async function serve(port) {
  const server = createServer(sirv("dist/site", { dev: true })).listen(port, HOST);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nMalpan is at http://${HOST}:${address.port}/\nPress Ctrl+C to stop.`);
}

const [asked] = process.argv.slice(2);
try {
  if (asked === undefined) await serve(USUAL_PORT).catch(() => serve(ANY_FREE_PORT));
  else await serve(Number(asked));
} catch (error) {
  console.error(`Cannot serve on port ${asked}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
