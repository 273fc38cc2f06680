/** @import { Engine } from "#engine" */
/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { MalpanError } from "./errors.js" */
/** @import { BenchResult, BookOptions, BookPosition, Endgame, EndgameName, Exercise, ExerciseOptions, Explorer, ExplorerOptions, FindingsOptions, Idea, Puzzle, PerftOptions, Prediction, PredictOptions, Report, ReportOptions, Review, ReviewOptions, Rules, SearchOptions, SearchResult, Terms } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { explorerCalls } from "./explorer.js";
import { predict } from "./human-model.js";
import { Malpan } from "./instance.js";
import { perft } from "./perft.js";
import { reportCalls } from "./report.js";
import { review } from "./review.js";
import { search } from "./search.js";
import { studyCalls } from "./study.js";

// What dist/lib gives, and its types call `Malpan`.
export class WholeMalpan extends Malpan {
  /**
   * @param {Engine} engine
   * @param {PgnFiles} files
   * @param {{ hasNetwork: boolean } & Record<"networkError" | "humanModelError", MalpanError | null>} loaded
   */
  constructor(engine, files, { hasNetwork, networkError, humanModelError }) {
    super(engine, files);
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
    /**
     * The same for the model of human play, which `predict`, ratings and characters need.
     *
     * @readonly
     * @type {MalpanError | null}
     */
    this.humanModelError = humanModelError;
    /**
     * Every legal move, with the chance that a player of that rating makes it. Likeliest first.
     *
     * @type {(options: PredictOptions) => Prediction[]}
     */
    this.predict = (options) => predict(engine, options);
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
    const reports = reportCalls(engine);
    /**
     * A game's speed, and its ratings on lichess's scale.
     *
     * @type {(tags: Partial<Record<string, string>>) => Terms}
     */
    this.termsOf = reports.termsOf;
    /**
     * What `report` needs of a reviewed game, as a short text. Only this release reads it.
     *
     * @type {(options: FindingsOptions) => string}
     */
    this.findings = reports.findings;
    /**
     * One player's games, set against those of players of the same rating. It replays none.
     *
     * @type {(options: ReportOptions) => Report}
     */
    this.report = reports.report;
    const explorers = explorerCalls(engine, files);
    /**
     * An empty index of games by position.
     *
     * @type {(options?: ExplorerOptions) => Explorer}
     */
    this.createExplorer = explorers.createExplorer;
    /**
     * Takes the bytes of a book of what people play, and gives the lowest rating of each band.
     *
     * @type {(book: ArrayBuffer | ArrayBufferView) => number[]}
     */
    this.useRatingBook = explorers.useRatingBook;
    /**
     * What the band of that rating plays in a position. Nothing until it has been given a book.
     *
     * @type {(options: BookOptions) => BookPosition}
     */
    this.ratingBookAt = explorers.ratingBookAt;
    const study = studyCalls(engine);
    /**
     * The solver moves first, and the solution alternates sides.
     *
     * @type {(options: ExerciseOptions) => Exercise}
     */
    this.createExercise = study.createExercise;
    /**
     * What the moves after the first `skip` do, in a sentence or two. It does not search.
     *
     * @type {(options: { rules?: Rules, fen?: string, moves: string[], skip?: number }) => Idea}
     */
    this.explainSolution = study.explainSolution;
    /**
     * A position of a basic endgame, as `createExercise` takes it. Each seed gives one of its own.
     *
     * @type {(name: EndgameName, seed: number) => Endgame}
     */
    this.drawEndgame = study.drawEndgame;
    /**
     * A position of standard chess and its moves, in about 25 letters that are safe in a link.
     *
     * @type {(puzzle: { rules?: Rules, fen?: string, moves: string[] }) => string}
     */
    this.packPuzzle = study.packPuzzle;
    /** @type {(text: string) => Puzzle} */
    this.unpackPuzzle = study.unpackPuzzle;
    /**
     * A fixed search of about a second.
     *
     * @type {() => BenchResult}
     */
    this.bench = () => unwrap(engine.bench());
    /**
     * Such as "en" or "ko". Applies to games that already exist.
     *
     * @type {(lang: string) => void}
     */
    this.setLanguage = (lang) =>
      unwrap(engine.setLanguage(new Arguments(engine).text(lang, "lang")));
  }
}
