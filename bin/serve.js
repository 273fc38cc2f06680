// Serves a flat folder on loopback. It needs no package, so the tarball installs offline.

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, STATUS_CODES } from "node:http";
import { extname, join } from "node:path";

const LOOPBACK = "127.0.0.1";

const TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".nnue", "application/x-malpan-network"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);

/** @typedef {{ status: number, headers: Record<string, string>, body: Buffer | string }} Reply */

/**
 * @param {number} status
 * @returns {Reply}
 */
const refusal = (status, headers = {}) => ({
  status,
  headers: { "Content-Type": "text/plain; charset=utf-8", ...headers },
  body: `${STATUS_CODES[status]}\n`,
});

/** @param {string} target */
function fileNameIn(target) {
  try {
    return decodeURIComponent(target.split("?")[0].slice(1)) || "index.html";
  } catch {
    return null;
  }
}

/**
 * @param {string} folder
 * @param {IncomingMessage} request
 * @returns {Promise<Reply>}
 */
async function replyTo(folder, { method, url = "/" }) {
  if (method !== "GET" && method !== "HEAD") return refusal(405, { Allow: "GET, HEAD" });
  const name = fileNameIn(url);
  if (name === null) return refusal(400);

  // A request never becomes a path, so it cannot lead out. The list is fresh because of rebuilds.
  const entries = await readdir(folder, { withFileTypes: true });
  const file = entries.find((entry) => entry.name === name && entry.isFile());
  if (!file) return refusal(404);
  return {
    status: 200,
    headers: { "Content-Type": TYPES.get(extname(file.name)) ?? "application/octet-stream" },
    body: await readFile(join(folder, file.name)),
  };
}

/**
 * @param {ServerResponse} response
 * @param {Reply} reply
 */
function send(response, { status, headers, body }) {
  response.writeHead(status, {
    ...headers,
    "Cache-Control": "no-cache",
    "Content-Length": Buffer.byteLength(body),
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
}

/**
 * @param {string} folder
 * @param {number} port 0 takes any that is free.
 * @returns {Promise<string>} The site's address.
 */
export async function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const reply = await replyTo(folder, request).catch((error) => {
      console.error(`malpan: ${error.message}`);
      return refusal(500);
    });
    send(response, reply);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  const bound = /** @type {AddressInfo} */ (server.address());
  return `http://${bound.address}:${bound.port}/`;
}
