/** @import { Malpan, Tree } from "../../api/malpan.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Source } from "./origin.js" */
/** @import { Change, Edit } from "./study.js" */
import { MalpanError } from "../../api/index.js";
import { newId } from "../base/digest.js";
import { catchEngineError } from "../base/engine-error.js";
import { Autosave } from "./autosave.js";
import { contentOfStudy, disown, isFixed, OWN, sourceOfRecord, sourceOfTree } from "./origin.js";
import { Study } from "./study.js";

/**
 * @typedef {object} SessionEvents
 * @property {() => void} onReplaced Someone else has changed the game, and `study` is theirs.
 * @property {() => void} onForked Both changed it at once, so ours has a new id.
 * @property {() => void} onDeleted
 * @property {(why: string) => void} onRefused The last edit has been undone.
 */

/** The game on the analysis board. It joins the library at its first edit. */
export class StudySession {
  study;
  /** Whether someone else has deleted it. The next save puts it back. */
  isDeleted = false;
  #malpan;
  #library;
  #events;
  #source = OWN;
  /** @type {Autosave | null} */
  #autosave = null;
  /**
   * The game that this is a copy of, to which undo leads back.
   *
   * @type {{ study: Study, source: Source, record: GameRecord | null } | null}
   */
  #original = null;

  /**
   * @param {{ malpan: Malpan, library: Library }} app
   * @param {SessionEvents} events
   */
  constructor({ malpan, library }, events) {
    this.#malpan = malpan;
    this.#library = library;
    this.#events = events;
    this.study = new Study(malpan, textOf(malpan.createTree()));
  }

  get id() {
    return this.#autosave?.id ?? null;
  }

  get isSaved() {
    return this.id !== null && !this.isDeleted;
  }

  /** What a game with a friend needs for its last link. */
  get correspondence() {
    const { link, state } = this.#source;
    return link && state ? { link, state } : null;
  }

  /** Its result is then a fact, and counts in the player's record. */
  get wasPlayedHere() {
    return this.#source.state !== undefined;
  }

  /**
   * Throws if the engine cannot read it, and the open game then stays.
   *
   * @param {GameRecord} record
   */
  openRecord(record) {
    // A game that is being played is not ours to write.
    if (record.summary.playing) return this.openCopy(record);
    this.flush();
    // It may have been read before the last edits were written.
    const ours = this.#autosave?.record;
    const latest = ours?.id === record.id && ours.updated > record.updated ? ours : record;
    const study = new Study(this.#malpan, latest.pgn);
    this.#open(study, sourceOfRecord(latest), latest);
  }

  /**
   * For a game that may end otherwise than here. Throws as `openRecord` does.
   *
   * @param {GameRecord} record
   */
  openCopy({ pgn }) {
    const tree = this.#malpan.createTree({ pgn });
    disown(tree);
    this.openTree(tree);
  }

  /** @param {Tree} tree One that is not in the library. It is disposed of. */
  openTree(tree) {
    this.openPgn(textOf(tree));
  }

  /** @param {string} pgn One that is not in the library. */
  openPgn(pgn) {
    const study = new Study(this.#malpan, pgn);
    this.#open(study, sourceOfTree(study.tree), null);
  }

  /**
   * Edits that would change what was played go into a copy, which is then `study`. Throws if the
   * engine refuses them.
   *
   * @param {Edit[]} edits
   * @param {boolean} [typed]
   * @returns {Change | null} Null if the game is as it was.
   */
  edit(edits, typed = false) {
    const { study } = this;
    const path = study.path();
    const end = isFixed(study.tree, this.#source) ? study.tree.summary().end : null;
    const change = study.edit(edits, typed);
    if (!change) return null;
    if (end !== null && study.tree.summary().end !== end) {
      study.undo();
      return this.#editCopy(edits);
    }
    if (this.isSaved) this.#autosave?.note({ path, edits }, change.merged === true);
    else this.save();
    return change;
  }

  /** Undoing the edit that made a copy takes the copy away, and `study` is the original again. */
  undo() {
    const [original, copy] = [this.#original, this.#autosave?.record];
    if (!original || this.study.undos > 1) {
      const change = this.study.undo();
      if (change) this.save();
      return change;
    }
    this.#original = null;
    this.#autosave?.abandon();
    this.#open(original.study, original.source, original.record);
    this.#autosave?.look();
    if (copy) this.#library.remove(copy, copy.mark);
    return null;
  }

  /** Resolves once the whole game has been written. */
  save() {
    if (!this.#autosave || this.isDeleted) {
      // Saved as if it were new, since storage passes over a game that has not changed.
      this.#autosave?.close();
      this.#autosave = this.#keep(this.id ?? newId());
      this.isDeleted = false;
    }
    return this.#autosave.save();
  }

  /** Saves now if any edit is waiting. */
  flush() {
    this.#autosave?.flush();
  }

  /** Catches up after a time in which messages from other tabs may have been missed. */
  look() {
    this.#autosave?.look();
  }

  /** The library's copy of this very game, if it has one. */
  async findTwin() {
    const { fingerprint } = contentOfStudy(this.study.tree, this.#source).summary;
    const entries = await this.#library.list();
    const twin = entries.find((entry) => entry.fingerprint === fingerprint && !entry.playing);
    return twin ? this.#library.get(twin.id) : null;
  }

  /** @param {Edit[]} edits */
  #editCopy(edits) {
    const { study } = this;
    const tree = this.#malpan.createTree({ pgn: study.tree.pgn() });
    disown(tree);
    const copy = new Study(this.#malpan, textOf(tree));
    copy.follow(study.path());
    const change = copy.edit(edits);
    this.#autosave?.close();
    const record = (this.isSaved && this.#autosave?.record) || null;
    this.#original = { study, source: this.#source, record };
    [this.study, this.#source, this.#autosave] = [copy, OWN, null];
    this.save();
    return change;
  }

  /**
   * @param {Study} study
   * @param {Source} source
   * @param {GameRecord | null} record
   */
  #open(study, source, record) {
    this.#autosave?.close();
    this.#replace(study, source);
    this.#autosave = record && this.#keep(record);
  }

  /**
   * @param {Study} study
   * @param {Source} source
   */
  #replace(study, source) {
    this.study.dispose();
    this.#original?.study.dispose();
    [this.study, this.#source, this.#original] = [study, source, null];
    this.isDeleted = false;
  }

  /** @param {GameRecord | string} stored */
  #keep(stored) {
    return new Autosave(this.#library, stored, {
      content: () => this.#content(),
      onReplaced: (record) => this.#follow(record),
      onOvertaken: () => this.#fork(),
      onForked: this.#events.onForked,
      onDeleted: () => {
        this.isDeleted = true;
        this.#events.onDeleted();
      },
    });
  }

  /** An edit that makes the game too large to read back is only found out here, and is undone. */
  #content() {
    for (;;) {
      try {
        return contentOfStudy(this.study.tree, this.#source);
      } catch (error) {
        if (!(error instanceof MalpanError) || !this.study.undo()) throw error;
        this.#events.onRefused(error.message);
      }
    }
  }

  /** @param {GameRecord} record */
  #follow(record) {
    const path = this.study.path();
    const reread = () => this.#replace(new Study(this.#malpan, record.pgn), sourceOfRecord(record));
    // A game that is being played again is no longer ours to write.
    if (record.summary.playing || catchEngineError(reread)) this.openPgn(this.study.tree.pgn());
    this.study.follow(path);
    this.#events.onReplaced();
  }

  /** Keeps this tab's version beside the other's. It must not count in the record a second time. */
  async #fork() {
    const overtaken = this.#autosave;
    if (this.#source.played) this.#source = sourceOfTree(this.study.tree);
    this.#autosave = null;
    const saved = this.save();
    overtaken?.abandon();
    await saved;
    this.#events.onForked();
  }
}

/** @param {Tree} tree It is disposed of. */
function textOf(tree) {
  const pgn = tree.pgn();
  tree.dispose();
  return pgn;
}
