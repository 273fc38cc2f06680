import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import sirv from "sirv";

const executablePath = process.env.MALPAN_CHROMIUM;
const server = createServer(sirv("dist/site")).listen(0, "127.0.0.1").unref();
await once(server, "listening");

export const SITE = `http://127.0.0.1:${server.address().port}/`;

/** Each of its pages starts with nothing stored. */
export const launch = () => chromium.launch({ executablePath });

/** A throwaway profile would keep IndexedDB in memory. The folder is also for files to import. */
export async function withProfileOnDisk(work) {
  const folder = await mkdtemp(`${tmpdir()}/malpan-`);
  const browser = await chromium.launchPersistentContext(`${folder}/profile`, { executablePath });
  try {
    return await work(browser, folder);
  } finally {
    await browser.close();
    await rm(folder, { recursive: true });
  }
}
