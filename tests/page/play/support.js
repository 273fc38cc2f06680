import { mock } from "node:test";
import { PlayController } from "../../../web/screens/play/controller.js";
import { allSettings, restoreSettings } from "../../../web/services/storage/settings.js";
import { openContext, settle } from "../context.js";

export { settle };

/** White's check, Ra8, leaves Black one move, Kh7. */
export const FORCED = "7k/6p1/7p/8/8/8/1P6/R3K3 w - - 0 1";

const DEFAULTS = allSettings();

// Time passes only when a test says so.
mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_800_000_000_000 });
mock.method(performance, "now", () => Date.now());

/** In short steps, as each timer may set another. */
export function wait(milliseconds) {
  for (let left = milliseconds; left > 0; left -= 100) mock.timers.tick(Math.min(left, 100));
}

/** Play in one tab, as a player uses it. */
class Player {
  constructor(context) {
    this.context = context;
    this.ui = context.ui;
    this.play = new PlayController(context);
    this.game = this.play.game;
    this.newGame = this.play.newGame;
  }

  get state() {
    return this.game.snapshot.description;
  }

  get moves() {
    return this.game.lookback.moves.map(({ move }) => move.san).join(" ");
  }

  get notice() {
    return this.ui.notice?.text ?? null;
  }

  get said() {
    return this.ui.announced.at(-1);
  }

  get transcript() {
    return this.game.transcript.entries.map(({ echo, reply }) => `> ${echo}\n${reply}`).join("\n");
  }

  get times() {
    return Object.values(this.game.snapshot.clock.remaining).map((time) => Math.round(time / 1000));
  }

  async visit(address, cargo) {
    await this.context.visit(this.play, address, cargo);
    return this;
  }

  async type(...lines) {
    for (const line of lines) this.game.input.type(line);
    await settle();
  }

  /** A button's command. */
  async press(line) {
    this.game.input.send(line);
    await settle();
  }

  /** On the board: "e2e4 e7e5". */
  async move(moves) {
    for (const move of moves.split(" ")) {
      this.game.pressBoard();
      this.game.input.move({ from: move.slice(0, 2), to: move.slice(2, 4), move });
    }
    await settle();
  }

  async answer(value) {
    this.ui.answer(value);
    await settle();
  }

  /** The computer finishes its search, and its pause. */
  async reply() {
    this.context.worker.finish();
    wait(900);
    await settle();
  }

  /** The coach finishes its check. */
  async coach() {
    this.context.workers[1].finish();
    await settle();
  }

  /** The moves of each saved game, sorted. */
  async stored() {
    const { library } = this.context;
    const records = await library.getMany((await library.listEverything()).map(({ id }) => id));
    return records.map(({ state }) => state.moves.join(" ")).sort();
  }

  async reload(address = this.context.address) {
    this.context.fire("pagehide");
    await settle();
    return new Player(await openContext(this.context.storage)).visit(address);
  }

  async newTab(address = "#/play", cargo = undefined) {
    sessionStorage.removeItem("malpan.place");
    return new Player(await openContext(this.context.storage)).visit(address, cargo);
  }
}

/** A first visit, on a device of its own. */
export async function openPlay(settings = {}, address = "#/play", cargo = undefined) {
  await settle();
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_800_000_000_000 });
  const context = await openContext();
  restoreSettings({ ...DEFAULTS, ...settings });
  return new Player(context).visit(address, cargo);
}

export const forTwo = () => openPlay({ opponent: "person" });
