/** @import { Malpan, SavedGame, Snapshot, Tree } from "../../api/malpan.js" */
/** @import { Library } from "../../services/storage/library.js" */
/** @import { GameRecord, Origin } from "../../services/storage/record.js" */
import { newId } from "../../services/base/digest.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { OTHER_SIDE, seatOf } from "../../services/base/sides.js";
import { hasNotes, markOf } from "../../services/games/record-address.js";
import { Autosaver } from "../../services/storage/autosaver.js";
import { contentOf, friendGameId, today } from "../../services/storage/record.js";
import { saveTabState } from "../../services/storage/tab-state.js";
import { copyOf } from "../../services/storage/titles.js";

/**
 * @param {SavedGame} state
 * @returns {Origin}
 */
function originOf({ computer, friend }) {
  const side = seatOf({ computer, friend });
  if (computer) return { kind: "computer", side, level: computer.level ?? Number(computer.rating) };
  return { kind: friend ? "friend" : "person", side, level: null };
}

/** @param {SavedGame} state */
const standingOf = (state) => `${markOf(state)} ${state.clock?.paused} ${state.assisted}`;

function timeTags() {
  const [day, time] = new Date().toISOString().split(/[T.]/);
  return { Date: today().replaceAll("-", "."), UTCDate: day.replaceAll("-", "."), UTCTime: time };
}

/** The game on the Play screen, and its record in the library. */
export class GameSession {
  game;
  /** Whether another tab is playing it, and this one only follows. */
  following = false;
  /** @type {string | undefined} */
  link;
  #malpan;
  #library;
  #events;
  /** @type {Autosaver | null} */
  #autosaver = null;
  #gameNumber = 0;
  /**
   * When it began. The time tells it from another game with the same moves.
   *
   * @type {Partial<Record<string, string>>}
   */
  #began = {};
  /** What was last saved or opened, leaving out the passing of time. */
  #standing = "";
  #isUnsaved = false;
  /** @type {Tree | null} */
  #tree = null;

  /**
   * @param {{ malpan: Malpan, library: Library }} app
   * @param {{ onReplaced: (deletedId: string | null) => void, onForked: () => void, onSaved: (snapshot: Snapshot, state: SavedGame) => void }} events
   */
  constructor({ malpan, library }, events) {
    this.#malpan = malpan;
    this.#library = library;
    this.#events = events;
    this.game = malpan.createGame();
  }

  get id() {
    return this.#autosaver?.id ?? null;
  }

  /** The moves with their tags, to be read at once: it lasts only until the game changes. */
  get tree() {
    this.flush();
    this.#tree ??= this.copyTree();
    return this.#tree;
  }

  copyTree() {
    const tree = this.game.tree();
    const { Date: date, UTCDate, UTCTime } = this.#autosaver ? this.#began : timeTags();
    for (const [name, value] of Object.entries({ Date: date, UTCDate, UTCTime })) {
      if (value) tree.setTag(name, value);
    }
    return tree;
  }

  /**
   * Throws if the engine refuses the record, and the open game then stays.
   *
   * @param {GameRecord} record
   * @param {{ paused: boolean }} options
   */
  open(record, { paused }) {
    this.flush();
    if (record.id !== this.id) {
      const game = this.#malpan.createGame();
      game.restore(/** @type {SavedGame} */ (record.state));
      this.leave();
      this.game.dispose();
      this.game = game;
      this.#keep(record);
    } else if (this.#autosaver?.record?.mark === record.mark) {
      return;
    }
    this.#adopt(record, paused);
  }

  /**
   * A game with a friend, as a link has brought it.
   *
   * @param {SavedGame} state
   * @param {string} link
   * @param {GameRecord | null} record The saved game that it continues.
   */
  receive(state, link, record) {
    if (record) this.open(record, { paused: true });
    else this.leave();
    this.#gameNumber = this.game.restore(state).gameNumber;
    if (!record) this.#begin(state, link);
    this.save({ always: true });
  }

  /** For a change that `flush` is to save, once the player has seen it. */
  noteChange() {
    this.#isUnsaved = true;
    this.following = false;
  }

  flush() {
    if (this.#isUnsaved) this.save();
  }

  /** @param {{ always?: boolean }} [options] Otherwise, only if more than time has moved. */
  save({ always = false } = {}) {
    this.#isUnsaved = false;
    const snapshot = this.game.snapshot();
    const { gameNumber, phase, clock } = snapshot;
    if (phase === "ready") return;
    const state = this.game.save();
    const isNew = gameNumber !== this.#gameNumber;
    if (!isNew && !always && standingOf(state) === this.#standing) return;
    if (isNew || !this.#autosaver) this.#begin(state, state.friend ? newId() : undefined);
    this.#gameNumber = gameNumber;
    this.#standing = standingOf(state);
    this.following = false;
    saveTabState({ running: Boolean(clock?.running) });
    this.#setNotesAside();

    this.#dropTree();
    const { pgn, summary } = contentOf(this.tree, originOf(state));
    summary.playing = !state.outcome;
    this.#autosaver?.save({ pgn, summary, mark: markOf(state), state, link: this.link });
    this.#events.onSaved(snapshot, state);
  }

  /** Stops the clocks of a game that nobody is looking at. */
  rest() {
    if (this.game.snapshot().clock?.running) this.game.pause();
    this.save();
  }

  /** Leaves the game in the library, as it stands, and the engine ready for another. */
  leave() {
    this.rest();
    this.#release();
    this.#empty();
  }

  /** Catches up after a time in which messages from other tabs may have been missed. */
  look() {
    this.#autosaver?.look();
  }

  /**
   * @param {SavedGame} state
   * @param {string | undefined} link
   */
  #begin({ friend }, link) {
    this.#release();
    this.link = link;
    this.#began = timeTags();
    this.#keep(friend && link ? friendGameId(link, OTHER_SIDE[friend]) : newId());
  }

  /** A finished game that is taken up again would lose what has been written about it. */
  #setNotesAside() {
    const record = this.#autosaver?.record;
    if (!record || !hasNotes(record)) return;
    this.#library.save({ record: copyOf(record, newId()), base: "" });
  }

  /** A game with no move is not worth keeping, unless a friend may have been invited to it. */
  #release() {
    const record = this.#autosaver?.record;
    this.#autosaver?.close();
    this.#autosaver = null;
    if (record?.state?.moves.length === 0 && !record.link && !this.following) {
      this.#library.remove(record, markOf(record.state));
    }
    saveTabState({ game: null });
  }

  #empty() {
    this.game.dispose();
    this.game = this.#malpan.createGame();
    this.#gameNumber = 0;
    this.following = false;
    this.#dropTree();
  }

  #dropTree() {
    this.#tree?.dispose();
    this.#tree = null;
  }

  /** @param {GameRecord | string} stored */
  #keep(stored) {
    this.#autosaver = new Autosaver(this.#library, stored, {
      onReplaced: (record) => this.#follow(record),
      onForked: () => {
        saveTabState({ game: this.id });
        this.#events.onForked();
      },
    });
    saveTabState({ game: this.id });
  }

  /**
   * @param {GameRecord} record
   * @param {boolean} paused
   */
  #adopt({ state, pgn, link }, paused) {
    const { gameNumber, clock } = this.game.restore(/** @type {SavedGame} */ (state));
    if (paused && clock?.running) this.game.pause();
    saveTabState({ running: !paused });
    this.#dropTree();
    this.#gameNumber = gameNumber;
    this.#standing = standingOf(this.game.save());
    catchEngineError(() => {
      const tree = this.#malpan.createTree({ pgn });
      this.#began = tree.tags();
      tree.dispose();
    });
    this.link = link;
  }

  /** @param {GameRecord | null} record */
  #follow(record) {
    if (this.#isUnsaved) return this.#saveDespite(record);
    // Another tab has only passed it over, and its first move saves it again.
    if (!record && this.game.snapshot().plies === 0) return;
    const { id } = this;
    this.following = true;
    // This tab's clocks stand still, so that a forgotten tab loses no game.
    if (!record || catchEngineError(() => this.#adopt(record, true))) {
      this.#release();
      this.#empty();
    }
    this.#events.onReplaced(record ? null : id);
  }

  /** @param {GameRecord | null} record What another tab stored between a move here and its save. */
  #saveDespite(record) {
    const isSameGame = this.game.snapshot().gameNumber === this.#gameNumber;
    const isFork = isSameGame && record?.state && !this.#standing.startsWith(markOf(record.state));
    if (isFork) {
      this.#autosaver?.close();
      this.#keep(newId());
    }
    this.save({ always: true });
    if (isFork) this.#events.onForked();
  }
}
