// A player who does anything that the page allows, by a seed.

import { expect } from "@playwright/test";
import NAMES from "../../locales/languages.json" with { type: "json" };
import { ROUTES } from "../../web/app/routes.js";
import { malpan, seeded } from "../lib/support.js";

const PGN = `[White "Morphy"]\n[Black "Allies"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5
6. Bc4 Nf6 7. Qb3 Qe7 (7... Qd7 {Also bad.} 8. Qxb7) 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 1-0

[White "Fool"]\n\n1. f3 e5 2. g4 Qh4# 0-1`;
const STARTS = [
  "standard",
  "standard vs 1",
  "vs pip",
  "chess960 vs 2000 odds rook as random",
  "standard vs 12 as black",
  "standard vs 9 clock 0.05+0",
  "standard vs friend",
  "chess960 vs 3 as random clock 3+2",
  "king-capture vs 2",
  "standard fen 7k/PP6/8/8/8/8/6pp/K7 w - - 0 1 vs 11",
];
const COMMANDS = ["undo", "hint", "resign", "end", "draw", "rematch", "pause", "e4", "킹"];
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End Enter Space Escape Tab Delete f n ?";
const TEXTS = ["", "5", "<b>킹</b> }", "8/8/8/8/8/8/8/8 w - -", "1. e4 e5 2. Ke3", PGN];

/** In the page: the board, the game on show, and the controls that a finger could reach. */
function look() {
  const centreOf = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const controls = [
    ...document.querySelectorAll(
      "a[href^='#'], button, label, select, input, textarea, [data-node]",
    ),
  ]
    .filter((control) => control.checkVisibility() && !control.disabled)
    .flatMap((control) => {
      const { x, y } = centreOf(control);
      if (!control.contains(document.elementFromPoint(x, y))) return [];
      const name =
        control.id ||
        control.hash ||
        control.value ||
        control.ariaLabel ||
        control.textContent.trim();
      const kind = control.matches("[type=date]") ? "date" : control.localName;
      return [{ x, y, name: name.split("\n")[0].slice(0, 40), kind }];
    });
  const [, screen, phase] = /^\S+ (\S+)(?: is-(\w+))?/.exec(
    document.querySelector(".screen [class]").className,
  );
  return {
    controls,
    squares: Object.fromEntries(cells.map((cell) => [cell.dataset.square, centreOf(cell)])),
    view: phase ?? screen,
    fen: document.querySelector("[data-fen]")?.dataset.fen,
    asking: document.querySelector("dialog[open]") !== null,
    game: JSON.parse(sessionStorage.getItem("malpan.place"))?.game,
    plies: document.querySelectorAll("#moves [data-node]").length,
    hasErased: sessionStorage.getItem("erased") !== null,
    takeBacks: JSON.parse(sessionStorage.getItem("takeBacks") ?? "[]"),
  };
}

/** In the page: notes whether a game may have been deleted for good. */
function watchErasing() {
  const note = ({ target }) =>
    target.closest("#erase, #empty-bin") && sessionStorage.setItem("erased", "1");
  addEventListener("click", note, { capture: true });
}

/** In the page: notes the game of each take-back, since another screen may come before the next look. */
function watchTakeBacks() {
  const note = () => {
    const games = JSON.parse(sessionStorage.getItem("takeBacks") ?? "[]");
    games.push(JSON.parse(sessionStorage.getItem("malpan.place"))?.game);
    sessionStorage.setItem("takeBacks", JSON.stringify(games));
  };
  const on = (type, isTakeBack) =>
    addEventListener(type, ({ target }) => isTakeBack(target) && note(), { capture: true });
  on("click", (target) => target.closest(".play #undo, body:has(.screen > .play) .offer"));
  on("submit", (form) => form.querySelector("#command")?.value === "undo");
}

/** In the page: a sideways swipe off the board is the browser's Back, which would leave the site. */
function stopSwipeNavigation() {
  addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.overscrollBehaviorX = "none";
  });
}

function legalMovesOf(fen) {
  for (const rules of ["standard", "chess960", "king-capture"]) {
    if (!malpan.setUp({ rules, fen }).playable) continue;
    const tree = malpan.createTree({ rules, fen });
    const { legalMoves } = tree.position(0);
    tree.dispose();
    return legalMoves;
  }
  return [];
}

export class Monkey {
  /** What it has done, in words. */
  trail = [];
  /** How often it has acted in each view. */
  visits = {};
  /** The plies that each played game had when it was last on show, less any taken back since. */
  played = new Map();
  #takeBacksSeen = 0;

  constructor(table, seed, { touch }) {
    this.table = table;
    this.page = table.page;
    this.below = seeded(seed);
    this.touch = touch;
    const file = { name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(PGN) };
    // A reload may overtake the choice.
    this.page.on("filechooser", (chooser) => chooser.setFiles(file).catch(() => {}));
  }

  async sitDown() {
    // Otherwise a press that is blocked waits until the whole test runs out of time.
    this.page.setDefaultTimeout(30_000);
    await this.page.addInitScript(watchErasing);
    await this.page.addInitScript(watchTakeBacks);
    await this.page.addInitScript(stopSwipeNavigation);
    await this.reload();
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  async look() {
    this.seen = await this.page.evaluate(look);
    const { view, game, plies, takeBacks } = this.seen;
    for (const id of takeBacks.slice(this.#takeBacksSeen))
      if (this.played.has(id)) this.played.set(id, Math.max(0, this.played.get(id) - 2));
    this.#takeBacksSeen = takeBacks.length;
    if (game && ["playing", "over"].includes(view)) this.played.set(game, plies);
    return this.seen;
  }

  /** One that `stays` does nothing that is only meant to leave the screen. */
  async act({ stays = false } = {}) {
    const { view, fen, asking, game, plies } = await this.look();
    this.visits[view] = (this.visits[view] ?? 0) + 1;
    const onBoard = fen && !asking ? 1 : 0;
    const weights = {
      move: onBoard * (view === "playing" ? 60 : 20),
      dragAnywhere: onBoard * 4,
      press: 36,
      key: 8,
      escape: asking ? 20 : 0,
      undo: view === "playing" ? 3 : 0,
      review: view === "over" ? 15 : 0,
      type: ["ready", "playing", "over"].includes(view) && !asking ? 5 : 0,
      startAnew: asking ? 0 : view === "review" ? 4 : 2,
      switchScreen: asking ? 0 : 4,
      changeLanguage: asking ? 0 : 1,
      back: 2,
      reload: 1,
      ...(stays && { startAnew: 0, switchScreen: 0, changeLanguage: 0, back: 0 }),
    };
    const action = this.pick(Object.entries(weights).flatMap(([name, n]) => Array(n).fill(name)));
    this.trail.push(`${view}, ${game} at ${plies}: ${action}`);
    await this[action]();
  }

  note(detail) {
    this.trail.push(`${this.trail.pop()} ${detail}`);
    return detail;
  }

  async poke({ x, y }) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses the control of that name, if it can be reached. */
  async pressNamed(name) {
    const control = (await this.look()).controls.find((each) => each.name === name);
    if (control) await this.poke(control);
  }

  async drag(from, to, button = "left") {
    if (this.touch) return this.table.swipe(from, to);
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up({ button });
  }

  async move() {
    const move = this.note(this.pick(legalMovesOf(this.seen.fen)) ?? "e2e4");
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((name) => this.seen.squares[name]);
    if (this.below(2)) return this.drag(from, to);
    await this.poke(from);
    await this.poke(to);
  }

  async dragAnywhere() {
    const { width, height } = this.page.viewportSize();
    const from = this.seen.squares[this.note(this.pick(Object.keys(this.seen.squares)))];
    const to = { x: this.below(width), y: this.below(height) };
    await this.drag(from, to, this.pick(["left", "right"]));
  }

  async press() {
    const control = this.pick(this.seen.controls);
    if (!control) return;
    this.note(control.name);
    if (["select", "date"].includes(control.kind)) {
      // Their pop-ups are the browser's, and would take the next clicks.
      await this.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.focus(), control);
      return this.page.keyboard.press(this.pick(["ArrowUp", "ArrowDown"]));
    }
    await this.poke(control);
    if (["input", "textarea"].includes(control.kind)) {
      await this.page.keyboard.insertText(this.pick(TEXTS));
    }
  }

  async key() {
    const key = this.note(this.pick(KEYS.split(" ")));
    const opensWindow = await this.page.locator(":is(a, select, [type=date]):focus").count();
    if (opensWindow && ["Enter", "Space"].includes(key)) return;
    await this.page.keyboard.press(key);
  }

  escape() {
    return this.page.keyboard.press("Escape");
  }

  undo() {
    return this.pressNamed("undo");
  }

  review() {
    return this.pressNamed("review-game");
  }

  /** An earlier press may yet open a dialog or another screen, so it tries again. */
  async changeLanguage() {
    const tag = this.note(this.pick(Object.keys(NAMES)));
    await expect(async () => {
      await this.visit("settings");
      await this.page.selectOption("#language", tag, { timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    await expect(this.page.locator("html")).toHaveAttribute("lang", tag);
    await this.back();
  }

  /** Never off the site. */
  back() {
    return this.page.evaluate(() => navigation.canGoBack && history.back());
  }

  async switchScreen(screen = this.pick(Object.keys(ROUTES))) {
    await this.page.evaluate((hash) => location.assign(hash), `#/${this.note(screen)}`);
  }

  /** Waits for the screen. An earlier press may still be on its way to another, so it tries again. */
  async visit(address) {
    const screen = this.page.locator(`.screen > .${address.split(/[/?]/)[0]}`);
    await expect(async () => {
      await this.escape();
      await this.switchScreen(address);
      await screen.waitFor({ timeout: 2000 });
    }).toPass({ timeout: 20_000 });
  }

  async type(line = this.pick(COMMANDS)) {
    const reaches = async () => (await this.look()).controls.some(({ name }) => name === "command");
    if (!(await reaches())) {
      await this.page.evaluate(() => document.querySelector("#board")?.focus());
      await this.page.keyboard.press("i");
    }
    if (!(await reaches())) return;
    const isThere = await this.page.evaluate(() => {
      const box = document.querySelector("#command");
      box?.focus();
      box?.select();
      return box !== null;
    });
    // A screen that was asked for earlier may have come meanwhile.
    if (!isThere) return;
    await this.page.keyboard.insertText(this.note(line));
    await this.page.keyboard.press("Enter");
    if (this.touch) await this.escape();
  }

  /** With no wait for a search or a review that is under way. */
  async startAnew() {
    await this.switchScreen("play?new");
    await this.type(`start ${this.pick(STARTS)}`);
  }

  reload() {
    return this.table.reload();
  }
}
