/** @import { Engine } from "#engine" */
/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { Character, GameOptions, Gauged, OpenPgnOptions, PgnEntry, PgnFile, PgnInput, PgnStream, ReadPgnOptions, Score, SetUp, SetUpOptions, Tree, TreeOptions } from "./malpan.js" */
import { toError } from "./errors.js";
import { Game } from "./game.js";
import { gauge } from "./gauge.js";
import { createTree, PgnReader, readPgn } from "./pgn.js";
import { setUp } from "./set-up.js";

// What the page has on its main thread. whole.js adds the rest.
export class Malpan {
  /**
   * Each call is a closure, so that it can be passed around by itself.
   *
   * @param {Engine} engine
   * @param {Partial<PgnFiles>} files
   */
  constructor(engine, files) {
    /** @type {(options?: GameOptions) => Game} */
    this.createGame = (options) => new Game(engine, options);
    /**
     * Whom the computer can play as, from the weakest up.
     *
     * @type {() => Character[]}
     */
    this.characters = () => engine.characters();
    /**
     * One entry a game. A bad game does not hide the others; input refused as a whole throws.
     *
     * @type {(input: PgnInput, options?: ReadPgnOptions) => PgnEntry[]}
     */
    this.readPgn = (input, options) => readPgn(engine, files, input, options);
    /**
     * The same, a game at a time.
     *
     * @type {(input: PgnInput, options?: OpenPgnOptions) => PgnReader}
     */
    this.openPgn = (input, options) => new PgnReader(engine, files, input, options);
    /**
     * The same for a file of any size, which is never held whole.
     *
     * @type {(file: PgnFile, options?: OpenPgnOptions) => Promise<PgnStream>}
     */
    this.streamPgn = async (file, options) => {
      if (!files.stream) throw toError(engine.detectorUnavailable());
      return files.stream(engine, file, options);
    };
    /** @type {(options?: TreeOptions) => Tree} */
    this.createTree = (options) => createTree(engine, files, options);
    /**
     * Edits a position, and says what is wrong with it.
     *
     * @type {(options?: SetUpOptions) => SetUp}
     */
    this.setUp = (options) => setUp(engine, options);
    /**
     * A search's score, and the Win% of the side whose score it is.
     *
     * @type {(score: Score) => Gauged}
     */
    this.gauge = (score) => gauge(engine, score);
  }
}
