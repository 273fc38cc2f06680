// Starting the package's server, and looking at what it serves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:net";
import { environment } from "./support.js";

/** Runs a command until the test ends, and returns the address that it prints. */
export function startServer(t, cwd, command) {
  // A group of its own, because npx puts the server two processes down.
  const child = spawn("bash", ["-c", command], { cwd, env: environment, detached: true });
  const closed = once(child, "close");
  t.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
  });
  return new Promise((resolve, reject) => {
    let printed = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const address = printed.match(/^Malpan is at (\S+)\n/m)?.[1];
        if (address) resolve(address);
      });
    }
    closed.then(() => reject(new Error(`${command} ended:\n${printed}`)));
  });
}

export async function holdPort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  return { port: holder.address().port, release: () => once(holder.close(), "close") };
}

export async function freePort() {
  const { port, release } = await holdPort();
  await release();
  return port;
}

/** Unlike `fetch`, it sends the path exactly as it is written. */
export async function ask(address, path, method = "GET", headers = {}) {
  const [response] = await once(
    request(address, { path, method, headers, agent: false }).end(),
    "response",
  );
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) };
}

export async function assertServesGame(address) {
  const page = await ask(address, "/");
  assert.equal(page.status, 200);
  const links = [...String(page.body).matchAll(/(?:src|href)="(?:\.\/)?([\w.-]+)"/g)].map(
    ([, name]) => name,
  );
  assert.ok(
    links.some((name) => name.endsWith(".js")),
    "the page has a script",
  );
  for (const name of links) assert.equal((await ask(address, `/${name}`)).status, 200, name);
}
