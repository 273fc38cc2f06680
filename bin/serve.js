// Serves a folder on loopback. It is shipped bundled, as dist/serve.js, so that the tarball needs no
// other package.

/** @import { AddressInfo } from "node:net" */
import { once } from "node:events";
import { lstatSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/**
 * @param {string} folder
 * @param {number} port 0 takes any that is free.
 * @returns {Promise<string>} The site's address.
 */
export async function serve(folder, port) {
  const sendFile = sirv(folder, {
    // Looks for each file afresh, because of rebuilds.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (lstatSync(join(folder, path)).isSymbolicLink()) throw new Error("It could lead out.");
      response.setHeader("X-Content-Type-Options", "nosniff");
      // A board on another origin's page asks for its files. They are public, and the same for all.
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (/\.(nnue|human)$/.test(path))
        response.setHeader("Content-Type", "application/x-malpan-network");
    },
  });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    }
    // Neither a backward range nor a file that a rebuild has just removed may end the server.
    delete request.headers.range;
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    try {
      sendFile(request, response);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, LOOPBACK), "listening");
  const bound = /** @type {AddressInfo} */ (server.address());
  return `http://${bound.address}:${bound.port}/`;
}
