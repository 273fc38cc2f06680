import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { crc32, deflateSync } from "node:zlib";
import { expect, PHONE, test } from "./fixtures.js";
import { colourAt, pixelsOf, sideAt, sidesOf } from "./pixels.js";
import { decodeQr, readQr } from "./qr.js";
import { Table } from "./table.js";
import { FORKS } from "./training.js";

const GAME = "1. e4 e5 2. Bc4 Nc6 3. Qh5 {[%cal Gc4f7] [%csl Ba5]} *";
const FEN = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

async function bytesFrom(table, name) {
  const waiting = table.page.waitForEvent("download");
  await table.button(name).press("Enter");
  return readFileSync(await (await waiting).path());
}

async function shareGame(table) {
  const data = deflateSync(JSON.stringify({ pgn: GAME, bottom: "black" })).toString("base64url");
  await table.follow(`${table.site}#v1-game-${data}z`);
  await table.moves.getByText("Qh5").click();
  await table.press("Share");
}

/** The position from Black's side, on the blue board, with its marks. */
function expectPicture(pixels) {
  const square = pixels.width / 8;
  const at = (column, row) => colourAt(pixels, column * square, row * square);
  const sides = Array.from({ length: 64 }, (_, index) =>
    sideAt(pixels, (7.5 - (index % 8)) * square, (7.5 - (index >> 3)) * square, square),
  );
  // The arrow crosses d5 and e6, and ends on f7.
  const unmarked = (list) => [...list].filter((_, index) => ![13, 20, 27].includes(index));
  expect(unmarked(sides)).toEqual(unmarked(sidesOf(FEN)));
  expect([at(0.5, 2.5), at(1.5, 2.5)]).toEqual([
    [0xe2, 0xea, 0xf0],
    [0x84, 0xa3, 0xbe],
  ]);
  const strongest = (colour) => "rgb"[colour.indexOf(Math.max(...colour))];
  expect([at(4.5, 0.5), at(4.5, 4.5)].map(strongest), "the last move, the arrow").toEqual([
    "r",
    "g",
  ]);
  expect(at(7.5, 4.05)[0], "the ring").toBeLessThan(70);
}

async function savePicture(table) {
  await table.go("settings");
  await table.page.check("[name=board][value=blue]");
  await shareGame(table);
  await table.tab("Picture").click();
  await expect(table.button("Download PNG")).toBeEnabled();
  return [await bytesFrom(table, "Download PNG"), await bytesFrom(table, "Download SVG")];
}

test("the single file makes pictures too, but has nothing to embed", async ({ page }) => {
  const table = new Table(page, pathToFileURL("dist/malpan.html").href);
  await table.open();
  const [png, svg] = await savePicture(table);
  expectPicture(await pixelsOf(png));
  expectPicture(await pixelsOf(Buffer.from(String(svg).replace(/"480"/g, '"960"'))));
  await table.tab("Embed").click();
  await expect(table.dialog).toContainText("An embedded board loads from a site.");
});

test("the position is saved as PNG and SVG, with its credit", async ({ table, context }) => {
  const [png, svg] = await savePicture(table);
  await table.expectAccessible();
  expectPicture(await pixelsOf(png));
  const start = png.indexOf("iTXtCopyright");
  const chunk = png.subarray(start, start + 4 + png.readUint32BE(start - 4));
  expect(String(chunk)).toMatch(/Cburnett.*CC BY-SA 3\.0/);
  expect(png.readUint32BE(start + chunk.length)).toBe(crc32(chunk));

  expect(String(svg)).toMatch(/<title>Chess position<\/title><desc>.*queen h5.*Cburnett.*by-sa/);
  const viewer = await context.newPage();
  await viewer.setContent(
    `<img width="960" src="data:image/svg+xml;base64,${svg.toString("base64")}">`,
  );
  expectPicture(await pixelsOf(await viewer.locator("img").screenshot()));
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a game and a position have an embed code and a frame address", async ({ table, page }) => {
    await shareGame(table);
    const puzzle = table.dialog.getByRole("link", { name: "As a puzzle" });
    await expect(puzzle).toHaveAttribute("href", /^#\/compose\?fen=r1bqkbnr.*&share$/);
    await page.keyboard.press("End");
    const field = (name) => table.dialog.getByRole("textbox", { name });
    await expect(field("Embed code")).toHaveValue(/mode="game" orientation="black">.*3\. Qh5/s);
    await page.getByRole("radio", { name: "Position" }).check();
    await expect(field("Embed code")).toHaveValue(new RegExp(`fen="${FEN}".*%cal Gc4f7`));
    await expect(field("Frame address")).toHaveValue(/board\.html#fen=r1bqkbnr/);
    await table.expectAccessible();

    await page.goto(await field("Frame address").inputValue());
    await expect(page.locator("malpan-board")).toHaveAttribute("data-fen", FEN);
    await expect(page.locator("[data-shape=c4f7]")).toBeAttached();
  });

  test("a puzzle is shared by QR code, and its solution stays hidden", async ({ table, page }) => {
    await table.go(`puzzles/${FORKS[0].id}`);
    await table.press("Share");
    const link = await table.dialog.getByRole("textbox").inputValue();
    expect(link).toContain("#v1-puzzle-");
    expect(await readQr(table.dialog.getByRole("img", { name: "QR code" }))).toBe(link);
    const png = await bytesFrom(table, "Download the QR code");
    expect(decodeQr(await pixelsOf(png))).toBe(link);

    await table.tab("Embed").tap();
    await expect(table.dialog).toContainText("spells out the solution");
    await expect(table.dialog.getByRole("textbox")).toHaveCount(0);
    await table.button("Show it anyway").press("Enter");
    await expect(page.locator(":focus")).toHaveValue(/<malpan-board mode="puzzle" fen=.*>\d+\./);
    await page.goto(await table.dialog.getByRole("textbox", { name: "Frame" }).inputValue());
    await expect(page.locator("malpan-board")).toHaveAttribute("data-fen", FORKS[0].fen);
  });

  test("2,000 characters are read from the enlarged code, and too many get none", async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ forcedColors: "active" });
    await table.go("analysis");
    const script = readdirSync("dist/site").find((name) => /^share-.*js$/.test(name));
    const noise = createHash("shake256", { outputLength: 3000 }).digest("base64url");
    const show = async (length) => {
      const link = `${table.site}#${noise}`.slice(0, length);
      await page.evaluate(
        async ([name, link]) => {
          const { showLink } = await import(new URL(name, location.href));
          showLink({ title: () => "Set", label: () => "Link", link });
        },
        [script, link],
      );
      return link;
    };
    const link = await show(2000);
    await table.button("Enlarge the QR code").press("Enter");
    expect(await readQr(page.getByRole("dialog", { name: "QR code: Link" }))).toBe(link);
    await page.keyboard.press("Escape");
    await expect(table.button("Enlarge the QR code")).toBeFocused();
    await page.keyboard.press("Escape");

    const longer = await show(2954);
    await expect(table.dialog).toContainText("too large for a QR code. Send the link");
    await expect(table.dialog.getByRole("textbox")).toHaveValue(longer);
  });
});
