import { expect, test } from "./fixtures.js";

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const DARK = "rgb(26, 24, 22)";

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page and the engine speak Korean, unless the address says otherwise", async ({
    table,
    page,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await table.click("g1f3");
    await expect(table.announced).toHaveText("백 나이트, g1에서 f3으로. 흑 차례입니다.");
    await expect(table.square("f3")).toHaveAccessibleName("f3, 백 나이트");
    await table.open("?lang=en");
    await expect(table.state).toContainText("Black to move.");
  });
});

test("the language changes during a game, and is remembered", async ({ table }) => {
  await table.open("?lang=en");
  await table.click("e2e4");
  await table.chooseLanguage("ko");
  await expect(table.state).toContainText("흑 차례입니다.");
  await expect(table.moves).toHaveText("1 e4");
  await table.page.reload();
  await expect(table.state).toContainText("흑 차례입니다.");
  await table.open();
  await expect(table.state).toContainText("흑 차례입니다.");
});

test("Spanish has its own piece letters, until English ones are chosen", async ({
  table,
  page,
}) => {
  await table.open("?lang=es");
  const command = page.locator("#command");
  for (const line of ["start standard", "Cf3", "e5", "peón e4", "Re7"]) {
    await command.fill(line);
    await command.press("Enter");
  }
  await expect(table.moves).toHaveText(/Cf3.*e5.*e4.*Re7/);
  await table.go("settings");
  await page.getByRole("radio", { name: "K Q R B N" }).check();
  await table.go("play");
  await expect(table.moves).toHaveText(/Nf3.*e5.*e4.*Ke7/);
});

test("a visitor downloads one language", async ({ page, sit }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  const table = await sit(page, "?lang=ko");
  for (const screen of ["train", "library", "analysis", "settings"]) await table.go(screen);
  expect(fetched.filter((name) => name.startsWith("ko-")).length).toBeGreaterThan(5);
  expect(fetched.filter((name) => name.startsWith("en-"))).toEqual([]);
});

test("the theme follows the system until one is chosen", async ({ table, page }) => {
  expect(await background(page)).not.toBe(DARK);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => background(page)).toBe(DARK);
  await table.go("settings");
  await page.getByRole("radio", { name: "Light" }).check();
  await table.open();
  expect(await background(page)).not.toBe(DARK);
});

test("a move makes a sound, unless the page is muted", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tonesOfAMove = async (move, san) => {
    await table.open();
    await table.click(move);
    await expect(table.moves).toContainText(san);
    return page.evaluate(() => window.tones);
  };
  expect(await tonesOfAMove("e2e4", "e4")).toBeGreaterThan(0);
  await table.go("settings");
  await page.getByRole("radio", { name: "Off" }).check();
  expect(await tonesOfAMove("e7e5", "e5")).toBe(0);
});

// Every later release must open this.
const VERSION_1 = '{"version":1,"rules":"chess960","muted":true,"theme":"dark","language":"ko"}';

test("settings stored as version 1 are all applied", async ({ table, page }) => {
  await page.evaluate((stored) => localStorage.setItem("malpan.settings", stored), VERSION_1);
  await table.open();
  await expect(page.getByRole("radio", { name: /체스960/ })).toBeChecked();
  await table.go("settings");
  await expect(page.getByRole("radio", { name: "끄기" })).toBeChecked();
  expect(await background(page)).toBe(DARK);
});

test("so are its choices of opponent", async ({ table, page, site }) => {
  const stored = '{"version":1,"opponent":"person","level":9,"colour":"random"}';
  await page.evaluate((text) => localStorage.setItem("malpan.settings", text), stored);
  await page.goto(site);
  await expect(table.command).toBeEnabled();
  await expect(page.getByRole("radio", { name: "Two players" })).toBeChecked();
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(page.locator("#choose-opponent")).toContainText("Anvil 1800");
  await page.getByRole("radio", { name: "King Capture" }).check();
  await expect(page.getByLabel("Level, from 1")).toHaveValue("9");
  await expect(page.getByLabel("Your colour")).toHaveValue("random");
});

test("damaged or blocked storage does not stop play", async ({ table, page }) => {
  for (const stored of ["{", "null", '{"rules":"atomic","language":"constructor"}']) {
    await page.evaluate((text) => localStorage.setItem("malpan.settings", text), stored);
    await table.open();
    await expect(page.getByRole("radio", { name: /^Standard/ })).toBeChecked();
  }
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await table.open();
  await table.click("e2e4");
  await table.go("settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await table.go("play");
  await expect(table.moves).toHaveText("1 e4");
  expect(await background(page)).toBe(DARK);
});
