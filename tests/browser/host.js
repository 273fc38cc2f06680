import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/chess club/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A `read` for a host. */
export const from = (folder) => (name) => readFile(`${folder}/${name}`);

/** Has the browser look for an update, and gives the state that the new worker ends in. */
export const lookForUpdate = ({ page }) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });

/**
 * The poorest of hosts: a sub-path, no special headers, and plain text as the type of wasm. While it
 * runs, a test can change `read`, which gives a file's content by its name, and `headers`.
 */
export async function startHost({ gzip = false } = {}) {
  const host = {
    read: from("dist/site"),
    headers: gzip ? { "Content-Encoding": "gzip" } : {},
    /** The name and the size on the wire of each file that has been sent. */
    sent: [],
  };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    // Browsers ask for it unbidden, and would complain of a 404.
    if (path === "/favicon.ico") return response.writeHead(204).end();
    const name = path.slice(PATH.length) || "index.html";
    const content = path.startsWith(PATH) && (await host.read(name).catch(() => null));
    if (!content) return response.writeHead(404).end("Not found");
    const body = gzip ? gzipSync(content) : content;
    host.sent.push({ name, bytes: body.length });
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
      ...host.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = encodeURI(`http://127.0.0.1:${server.address().port}${PATH}`);
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
