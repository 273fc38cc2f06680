/** @import { Engine } from "#engine" */
/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { MalpanError } from "./errors.js" */
/** @import { BenchResult, GameOptions, Gauged, OpenPgnOptions, PerftOptions, PgnEntry, PgnFile, PgnInput, PgnStream, ReadPgnOptions, Review, ReviewOptions, Rules, Score, SearchOptions, SearchResult, SetUp, SetUpOptions, Tree, TreeOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { toError, unwrap } from "./errors.js";
import { Game } from "./game.js";
import { perft } from "./perft.js";
import { createTree, PgnReader, readPgn } from "./pgn.js";
import { gauge, review } from "./review.js";
import { search } from "./search.js";
import { setUp } from "./set-up.js";

export class Malpan {
  /**
   * Each call is a closure, so that it can be passed around by itself.
   *
   * @param {Engine} engine
   * @param {boolean} hasNetwork
   * @param {MalpanError | null} networkError
   * @param {Partial<PgnFiles>} files
   */
  constructor(engine, hasNetwork, networkError, files) {
    /**
     * What judges positions. King Capture and levels 1 to 9 always have the hand-written one.
     *
     * @readonly
     * @type {"network" | "hand-written"}
     */
    this.evaluation = hasNetwork ? "network" : "hand-written";
    /**
     * Why the network beside the module is not in use, if it was wanted.
     *
     * @readonly
     * @type {MalpanError | null}
     */
    this.networkError = networkError;
    /** @type {(options?: GameOptions) => Game} */
    this.createGame = (options) => new Game(engine, options);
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
     * Counts the sequences of `depth` legal moves. Standard chess if `rules` is left out.
     *
     * @type {(fen: string, depth: number, rules?: Rules, options?: PerftOptions) => number}
     */
    this.perft = (fen, depth, rules, options) => perft(engine, fen, depth, rules, options);
    /**
     * Blocks until it is done, so a page calls it in a worker.
     *
     * @type {(options?: SearchOptions) => SearchResult}
     */
    this.search = (options) => search(engine, options);
    /**
     * Judges each move and says why. It blocks for some seconds, so a page calls it in a worker.
     *
     * @type {(options: ReviewOptions) => Review}
     */
    this.review = (options) => review(engine, options);
    /**
     * A search's score on a review's scale, and the Win% of the side whose score it is.
     *
     * @type {(score: Score) => Gauged}
     */
    this.gauge = (score) => gauge(engine, score);
    /**
     * A fixed search of about a second.
     *
     * @type {() => BenchResult}
     */
    this.bench = () => unwrap(engine.bench());
    /**
     * "en" or "ko". Applies to games that already exist.
     *
     * @type {(lang: string) => void}
     */
    this.setLanguage = (lang) =>
      unwrap(engine.setLanguage(new Arguments(engine).text(lang, "lang")));
  }
}
