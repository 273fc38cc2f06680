import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import axe from "axe-core";

const squaresIn = (text) => text.match(/[a-h][1-8]/g) ?? [];

/** The page, as a player uses it. Moves are given as squares: "e2e4 e7e5". */
export class Table {
  /** `opponent` is chosen whenever the page is opened, unless it is "default". */
  constructor(page, site, opponent = "default") {
    this.opponent = opponent;
    this.page = page;
    this.site = site;
    this.board = page.locator("[data-fen]");
    this.heading = page.locator("main h1");
    this.command = page.locator("#command");
    this.transcript = page.getByRole("log");
    this.state = page.locator("#state");
    this.notice = page.locator("#notice");
    this.moves = page.locator("#moves");
    this.games = page.locator("#games > li");
    this.report = page.locator("#import-report");
    this.coach = page.locator("#coach");
    this.summary = page.locator("#summary");
    this.dialog = page.locator("dialog");
    this.announced = page.locator("[aria-live=polite]");
    // Without the asides that come in their own time, such as the backup reminder after a game.
    this.announcedFirst = this.announced.locator("p").first();
    this.promotion = page.getByRole("dialog", { name: "Promote to" });
  }

  /** `address` is a query, a fragment or both. */
  async open(address = "") {
    await this.page.goto(this.site + address);
    await expect(this.heading).toBeAttached();
    if (this.opponent === "default") return;
    await this.page
      .locator(`[name=opponent][value=${this.opponent}]`)
      .evaluateAll(([radio]) => radio?.click());
  }

  /** Loads the page again, and leaves it as it comes. */
  async reload() {
    await this.page.reload();
    await expect(this.heading).toBeAttached();
  }

  /** `screen` is an address without its "#/". A destination is reached by its link. */
  async go(screen) {
    const link = this.page.locator(`nav a[href="#/${screen}"]`);
    if ((await link.count()) > 0) await link.click();
    else await this.page.evaluate((hash) => location.assign(hash), `#/${screen}`);
    await this.expectScreen(screen.split(/[/?]/)[0]);
  }

  /** In Settings, and then comes back. */
  async chooseLanguage(tag) {
    await this.go("settings");
    await this.page.selectOption("#language", tag);
    await expect(this.page.locator("html")).toHaveAttribute("lang", tag);
    await this.page.goBack();
    await expect(this.page.locator("#language")).toHaveCount(0);
  }

  expectScreen(name) {
    return expect(this.page.locator(`.screen > .${name}`)).toBeVisible();
  }

  /** Presses a button, wherever it is: on show, or in the More menu. */
  async press(name) {
    const more = this.page.locator(".actions [aria-haspopup]");
    await expect(this.button(name).or(more).first()).toBeVisible();
    if (!(await this.button(name).isVisible())) await more.click();
    await this.button(name).click();
  }

  /** Opens one game or position on the analysis board, unsaved. */
  async analyse(text) {
    await this.go("analysis");
    await this.press("Paste a game");
    await this.dialog.getByRole("textbox").fill(text);
    await this.button("Open").click();
  }

  async expectAccessible() {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run({ preload: false }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual(
      [],
    );
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true });
  }

  async review() {
    await this.press("Review");
    await this.reviewed();
  }

  reviewed() {
    return expect(this.summary.getByRole("table")).toBeVisible({ timeout: 25_000 });
  }

  /** Goes to My games, chooses files, given as { name: content }, and waits for the report. */
  async import(files) {
    if ((await this.page.locator("#files").count()) === 0) await this.go("library");
    await this.page.locator("#files").setInputFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(content),
      })),
    );
    await expect(this.report).not.toContainText("Importing", { timeout: 120_000 });
  }

  /** The text of the file that pressing a button downloads. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await file.path(), "utf8");
  }

  /** One of the texts of the dialog that a button opens. */
  async copy(button, label) {
    await this.press(button);
    const text = await this.dialog.getByRole("textbox", { name: label }).inputValue();
    await this.dialog.getByRole("button", { name: "Close" }).click();
    return text;
  }

  /** The moves of the game on show, as PGN on one line. */
  async movetext() {
    return (await this.copy("Share", "PGN")).split("\n\n")[1].replaceAll("\n", " ");
  }

  /** As if it were clicked in a message, with the page already open. */
  async follow(link) {
    await this.page.goto(link);
    await this.page.waitForFunction(() => !location.hash.startsWith("#v"));
  }

  square(name) {
    return this.page.locator(`[role=gridcell][data-square=${name}]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The squares that carry a mark, sorted. */
  marked(mark) {
    return this.page
      .locator(`[data-square].${mark}`)
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
  }

  async type(...lines) {
    await this.expectScreen("play");
    // On a phone the box takes the place of the buttons, so it is put away again.
    const isAway = !(await this.command.isVisible());
    if (isAway) await this.page.locator("[role=gridcell][tabindex='0']").press("i");
    for (const line of lines) {
      await this.command.fill(line);
      await this.command.press("Enter");
    }
    if (isAway) await this.command.press("Escape");
  }

  async click(squares) {
    for (const name of squaresIn(squares)) {
      const { x, y } = await this.centre(name);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(squares) {
    for (const name of squaresIn(squares)) {
      const { x, y } = await this.centre(name);
      await this.page.touchscreen.tap(x, y);
    }
  }

  async drag(moves) {
    const { mouse } = this.page;
    for (const move of moves.split(" ")) {
      const [from, to] = await Promise.all(squaresIn(move).map((name) => this.centre(name)));
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
    }
  }

  /** A real touch that goes down at the first point and lifts at the last. */
  async swipe(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [points[0]]);
    for (const point of points.slice(1)) await touch("touchMove", [point]);
    await touch("touchEnd", []);
    await session.detach();
  }

  /** Walks to each square with the arrow keys and presses Enter. White must be at the bottom. */
  async key(squares) {
    const { keyboard } = this.page;
    for (const name of squaresIn(squares)) {
      const here = await this.page.locator(":focus").getAttribute("data-square");
      for (const [axis, less, more] of [
        [0, "ArrowLeft", "ArrowRight"],
        [1, "ArrowDown", "ArrowUp"],
      ]) {
        const distance = name.charCodeAt(axis) - here.charCodeAt(axis);
        for (let i = 0; i < Math.abs(distance); i++)
          await keyboard.press(distance < 0 ? less : more);
      }
      await keyboard.press("Enter");
    }
  }

  /** Checks `data-fen`, and that each piece is really drawn on its square. */
  async expectPosition(fen) {
    await expect(this.board).toHaveAttribute("data-fen", fen);
    const symbols = fen
      .split(" ")[0]
      .replace(/\d/g, (run) => ".".repeat(run))
      .replaceAll("/", "");
    const wanted = [...symbols].flatMap((symbol, index) => {
      const piece = (symbol === symbol.toLowerCase() ? "b" : "w") + symbol.toLowerCase();
      return symbol === "." ? [] : [`${"abcdefgh"[index % 8]}${8 - (index >> 3)} ${piece}`];
    });
    await expect.poll(() => this.page.evaluate(drawnPieces)).toEqual(wanted.sort());
  }
}

function drawnPieces() {
  return [...document.querySelectorAll("[data-piece]:not(.lifted), .ghost")]
    .map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const under = document
        .elementsFromPoint(x + width / 2, y + height / 2)
        .find((each) => each.role === "gridcell");
      return `${under?.dataset.square} ${piece.dataset.piece}`;
    })
    .sort();
}
