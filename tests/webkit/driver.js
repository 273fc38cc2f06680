// WebKitGTK over WebDriver, on a screen of its own. Playwright drives only its own build of WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE = 30_000;

/** Tries until `attempt` gives something truthy, and returns that. */
export async function until(attempt, what) {
  const deadline = Date.now() + PATIENCE;
  for (let cause; ; await pause(25)) {
    const result = await attempt().catch((error) => {
      cause = error;
    });
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`, { cause });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives `send(method, path, body)`, for the commands of one session, and `stop()`. */
export async function startWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1300x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "malpan-webkit-"))];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: "en_GB.UTF-8",
      DISPLAY: `:${String(display).trim()}`,
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const kill = () => {
    driver.kill();
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once("exit", kill);

  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    }).catch((cause) => {
      throw new Error(`No answer to ${path} ${JSON.stringify(body)}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error} ${value.message}`);
    return value;
  };
  try {
    await until(() => request("GET", "/status"), "WebKitWebDriver");
    const { sessionId } = await request("POST", "/session", { capabilities: {} });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    return { send, stop: () => send("DELETE", "").finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}
