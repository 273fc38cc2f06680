/** @import { Context } from "../../services/context.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { AnalysisController } from "./controller.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { goToText } from "../../services/links/pasted.js";
import { composeAddress } from "../../services/sets/compose-address.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { t } from "./words.js";

/** Takes the game on show elsewhere, or brings another: into the library, or to an address. */
export class Exits {
  #context;
  #screen;
  #isFiling = false;
  #usualStart = "";

  /**
   * @param {Context} context
   * @param {AnalysisController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
  }

  get setUpAddress() {
    const { position, bottom, session } = this.#screen;
    return addressOf("setup", {
      rules: position.rules,
      fen: position.fen,
      bottom,
      from: session.id,
    });
  }

  /** A repertoire holds only standard chess, from the usual start and with no null move. */
  get fitsRepertoire() {
    const { rules, fen, moves } = this.#screen.facts.line;
    this.#usualStart ||= this.#context.malpan.setUp().fen;
    return rules === "standard" && fen === this.#usualStart && !moves.includes("0000");
  }

  toRepertoire() {
    const { facts, bottom } = this.#screen;
    const add = facts.line.moves.join() || null;
    this.#context.go(addressOf("repertoire", { side: bottom, add }));
  }

  /** The moves that follow the position on show may be its solution. */
  toSet() {
    const { tree, id } = this.#screen.session.study;
    this.#context.go(composeAddress(tree, id));
  }

  newBoard() {
    this.#context.go(addressOf("analysis", { rules: "standard" }), this.#asNewBoard);
  }

  /** @param {string} text One sound game opens here. All else goes where any pasted text does. */
  paste(text) {
    const { malpan, go } = this.#context;
    let isOneGame = false;
    catchEngineError(() => {
      const [game] = malpan.readPgn(text, { onProgress: ({ games }) => games < 2 });
      isOneGame = game !== undefined && !game.error && !game.warnings?.length;
    });
    if (!isOneGame) return goToText(this.#context, text);
    const link = { kind: /** @type {const} */ ("game"), content: { pgn: text } };
    go(addressOf("analysis"), { ...this.#asNewBoard, cargo: { link } });
  }

  /** What `share` takes. */
  async toShare() {
    const { session } = this.#screen;
    const record = session.id ? await orFailure(this.#context.library.get(session.id)) : null;
    const review = record instanceof StorageError ? undefined : record?.review;
    const { tree, id } = session.study;
    return { tree, id, bottom: this.#screen.bottom, review };
  }

  save() {
    const { session } = this.#screen;
    const { library, ui } = this.#context;
    return this.#withTwin(async (twin) => {
      if (twin) {
        const path = session.study.path();
        session.openRecord(twin);
        session.study.follow(path);
      }
      // The list also shows games that storage has not taken.
      const isStored = twin && !library.unsaved().some(({ id }) => id === twin.id);
      const saved = isStored || session.save();
      this.#screen.refresh();
      await saved;
      ui.inform(t(isStored ? "alreadySaved" : "saved"));
    });
  }

  /** A review is kept with its game, so the game must be in the library. */
  review() {
    const { session } = this.#screen;
    return this.#withTwin((twin) => {
      if (!twin && !session.isSaved) session.save();
      session.flush();
      this.#screen.refresh();
      this.#context.go(
        addressOf("review", { id: (twin ?? session).id, bottom: this.#screen.bottom }),
      );
    });
  }

  /** One unsaved board takes another's address, so Back would only find it again. */
  get #asNewBoard() {
    return { replace: this.#screen.session.id === null };
  }

  /** @param {(twin: GameRecord | null) => unknown} act Given an unsaved game's like, if any. */
  async #withTwin(act) {
    if (this.#isFiling) return;
    this.#isFiling = true;
    const { session } = this.#screen;
    const { study } = session;
    try {
      const found = session.id === null ? await orFailure(session.findTwin()) : null;
      if (session.study !== study || !this.#screen.isShown) return;
      await act(found instanceof StorageError ? null : found);
    } finally {
      this.#isFiling = false;
    }
  }
}
