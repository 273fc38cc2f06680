import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ENCODED } from "../encodings.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";

const [russian, chinese] = ENCODED;

test.use({ serviceWorkers: "block" });

test("the detector is fetched by an import, and again if that failed", async ({ page }) => {
  const host = await startHost();
  const { read } = host;
  let asked = 0;
  host.read = async (name) => (name.startsWith("detector-") && ++asked === 1 ? null : read(name));
  const table = new Table(page, host.url);
  await table.open();
  await table.go("library");
  expect(asked).toBe(0);

  await table.import({ "a.pgn": russian.bytes });
  await expect(table.report).toContainText("finds a file's encoding could not be loaded");
  await table.import({ "a.pgn": russian.bytes, "b.pgn": chinese.bytes });
  await expect(table.games.filter({ hasText: /Карпов|丁立人/ })).toHaveCount(2);
  expect(asked).toBe(2);
  host.stop();
});

test("malpan.html finds an encoding too", async ({ page }) => {
  const table = new Table(page, pathToFileURL("dist/malpan.html").href);
  await table.open();
  await table.import({ "a.pgn": russian.bytes });
  await expect(table.games).toHaveText([/Карпов/]);
});
