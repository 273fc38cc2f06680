import { expect, PHONE, test } from "./fixtures.js";
import { manyGames } from "./storage.js";

const reminder = (page) => page.locator("#backup-reminder");

test("work that the browser may erase is pointed out, until it is backed up", async ({
  table,
  page,
}) => {
  await table.type("start standard", "e4", "resign");
  await expect(reminder(page)).toContainText("This browser may erase your games. No backup yet.");
  await expect(table.announced).toContainText(/resigned.*may erase/s);
  await table.type("start standard", "d4");
  await expect(reminder(page)).toBeHidden();
  await table.type("resign");
  expect(await table.download(table.button("Back up"))).toContain("1. e4 1-0");
  await expect(reminder(page)).toBeHidden();
  await table.go("library");
  await table.reload();
  await expect(page.locator("#backup-state")).toContainText(/may erase.*Last backup: \w+ \d+, 20/);
  await table.button("Keep your progress safe").click();
  await expect(table.dialog).toContainText("Look for Install");
});

test("a backup file renews itself, but is never written over with a library that was cleared", async ({
  page,
  sit,
}) => {
  // The picker is the system's. The handle is a real one, to the site's private file system.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async ({ suggestedName }) =>
      (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });
  });
  await page.clock.install();
  const table = await sit(page);
  const saved = () =>
    page.evaluate(async () => {
      const handle = await showSaveFilePicker({ suggestedName: "malpan-backup.jsonl" });
      return (await handle.getFile()).text();
    });
  // A read that meets a write throws, which would end an `expect.poll`.
  const comesToHold = (text) =>
    expect(async () => expect(await saved()).toContain(text)).toPass({ timeout: 5000 });
  await table.import({ "one.pgn": manyGames(1) });
  await table.button("Keep your progress safe").click();
  await table.button("Keep a file up to date").click();
  await comesToHold("Player 0");
  await table.reload();
  await expect(page.locator("#backup-state")).toContainText("Kept up to date: malpan-backup.jsonl");
  await table.import({ "two.pgn": manyGames(2) });
  await page.clock.fastForward("10:00");
  await comesToHold("Player 1");

  await page.evaluate(
    () =>
      new Promise((done) => indexedDB.deleteDatabase("malpan").addEventListener("success", done)),
  );
  await table.reload();
  await table.import({ "other.pgn": "1. b3 *" });
  await page.clock.fastForward("10:00");
  await expect(page.locator("#backup-state")).toContainText("This browser may erase");
  expect(await saved()).toContain("Player 1");
});

test.describe("on an iPhone", () => {
  test.use(PHONE);
  const asApple = (page, standalone) =>
    page.addInitScript((value) => Object.assign(navigator, { standalone: value }), standalone);

  test("the move to the installed app is guided at both ends", async ({ page, sit, browser }) => {
    await asApple(page, false);
    const safari = await sit(page);
    await safari.import({ "two.pgn": manyGames(2) });
    await safari.button("Keep your progress safe").tap();
    await expect(safari.dialog).toContainText(/Add to Home Screen.*The app starts empty/);
    const backup = await safari.download(safari.button("Save a backup"));

    const installed = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await asApple(installed, true);
    const app = await sit(installed);
    await expect(reminder(installed)).toContainText("Games in Safari?");
    const [chooser] = await Promise.all([
      installed.waitForEvent("filechooser"),
      app.button("Restore").tap(),
    ]);
    await chooser.setFiles({
      name: "b.jsonl",
      mimeType: "text/plain",
      buffer: Buffer.from(backup),
    });
    await expect(app.games).toHaveCount(2);
    await expect(installed.locator("#backup-state")).toContainText("Last backup");
    await installed.close();
  });
});
