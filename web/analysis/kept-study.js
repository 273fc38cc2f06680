/** @import { Malpan, Tree } from "../lib/malpan.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */

import { newId } from "../base/digest.js";
import { refusalOf } from "../shell/refusal.js";
import { Keeper } from "../storage/keeper.js";
import { contentOf } from "../storage/record.js";
import { Study } from "./study.js";

const MOST_UNDOS = 100;
/** @type {Parameters<typeof contentOf>[1]} */
const ANALYSIS = { kind: "analysis", side: null, level: null };

/** The game on the analysis board. It joins the library at its first edit, and is saved at each. */
export class KeptStudy {
  study;
  #malpan;
  #library;
  #events;
  /** @type {Keeper | null} */
  #keeper = null;
  /** @type {{ pgn: string, moves: string[] }[]} */
  #earlier = [];
  #typingAt = -1;

  /**
   * @param {{ malpan: Malpan, library: Library }} app
   * @param {{ onReplaced: () => void, onForked: () => void }} events
   */
  constructor({ malpan, library }, events) {
    this.#malpan = malpan;
    this.#library = library;
    this.#events = events;
    this.study = new Study(malpan.createTree());
    addEventListener("focus", () => this.#keeper?.look());
  }

  get id() {
    return this.#keeper?.id ?? null;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Its result is then a fact, and counts in the player's record. */
  get wasPlayedHere() {
    return this.#keeper?.record?.state !== undefined;
  }

  /**
   * @param {Tree} tree
   * @param {GameRecord | null} record
   */
  open(tree, record) {
    this.#replace(tree);
    this.#earlier = [];
    this.#release();
    this.#keeper = record && this.#keep(record);
  }

  /**
   * Throws if the engine refuses the change.
   *
   * @param {(study: Study) => unknown} change Returns false if the game is as it was.
   * @param {boolean} typed The letters of one comment are undone together.
   * @returns {boolean} Whether the game has changed.
   */
  edit(change, typed) {
    const { study } = this;
    const before = { pgn: study.tree.pgn(), moves: study.moves() };
    if (change(study) === false) return false;
    // A change that went into a copy has no earlier state there.
    if (study === this.study && (!typed || this.#typingAt !== study.id)) this.#earlier.push(before);
    if (this.#earlier.length > MOST_UNDOS) this.#earlier.shift();
    this.#typingAt = typed ? study.id : -1;
    this.study.refresh();
    this.save();
    return true;
  }

  /**
   * A move past the end of a game would change what was played, so it goes into a copy.
   *
   * @param {string} move
   * @returns {boolean} Whether it did.
   */
  playPastEnd(move) {
    const { tree, id } = this.study;
    const { end, result } = tree.summary();
    if (id !== end || result === "*") return false;
    const copy = this.#malpan.createTree({ pgn: tree.pgn() });
    copy.setTag("Result", "*");
    const last = copy.play(copy.summary().end, move);
    this.#replace(copy);
    this.study.id = last;
    this.#earlier = [];
    this.#release();
    this.save();
    return true;
  }

  undo() {
    const last = this.#earlier.pop();
    if (!last) return;
    this.#reread(last.pgn, last.moves);
    this.save();
  }

  save() {
    this.#keeper ??= this.#keep(newId());
    const { summary = ANALYSIS, state, link } = this.#keeper.record ?? {};
    this.#keeper.save({ ...contentOf(this.study.tree, summary), state, link });
  }

  /** The library's copy of this very game, if it has one. */
  async findTwin() {
    const { fingerprint } = contentOf(this.study.tree, ANALYSIS).summary;
    const entries = await this.#library.list();
    const twin = entries.find((entry) => entry.fingerprint === fingerprint && !entry.playing);
    return twin ? this.#library.get(twin.id) : null;
  }

  /** @param {GameRecord | string} stored */
  #keep(stored) {
    return new Keeper(this.#library, stored, {
      onForked: this.#events.onForked,
      onReplaced: (record) => {
        if (!record) return;
        // A game that is being played again is no longer ours to write.
        if (record.summary.playing) this.#release();
        else if (refusalOf(() => this.#reread(record.pgn, this.study.moves()))) this.#release();
        this.#earlier = [];
        this.#events.onReplaced();
      },
    });
  }

  #release() {
    this.#keeper?.close();
    this.#keeper = null;
  }

  /** @param {Tree} tree */
  #replace(tree) {
    this.study.tree.dispose();
    this.study = new Study(tree);
    this.#typingAt = -1;
  }

  /**
   * @param {string} pgn
   * @param {string[]} moves
   */
  #reread(pgn, moves) {
    this.#replace(this.#malpan.createTree({ pgn }));
    this.study.follow(moves);
  }
}
