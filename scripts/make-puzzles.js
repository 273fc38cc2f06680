// Chooses the bundled puzzles from lichess's, and packs them by band. `make puzzles` runs this.
//   node scripts/make-puzzles.js lichess-puzzles.csv.gz

/** @import { WholeMalpan } from "../web/api/whole.js" */
/** @import { PackedPuzzle } from "../web/services/puzzles/pack.js" */
/** @import { Theme } from "../web/services/puzzles/themes.js" */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { BAND_COUNT, BAND_WIDTH, LOWEST_RATING, writeBand } from "../web/services/puzzles/pack.js";
import { THEMES } from "../web/services/puzzles/themes.js";

/** @typedef {PackedPuzzle & { popularity: number }} Candidate */

const SLICE_WIDTH = 50;
const PER_SLICE = 450;
const LEAST_POPULARITY = 50;
/** For a row that has none. */
const USUAL_POPULARITY = 85;

/** @type {Partial<Record<string, Theme>>} */
const THEME_OF_MOTIF = {
  "hanging-piece": "hangingPiece",
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  "discovered-attack": "discoveredAttack",
  "double-check": "doubleCheck",
  "trapped-piece": "trappedPiece",
  "removing-the-defender": "capturingDefender",
  deflection: "deflection",
  attraction: "attraction",
  "in-between-move": "intermezzo",
  promotion: "promotion",
  "back-rank": "backRankMate",
  "smothered-mate": "smotheredMate",
};

const library = new URL("../dist/lib/malpan.js", import.meta.url).href;
/** @type {WholeMalpan} */
const malpan = await (await import(library)).load();

/** @param {{ fen: string, moves: string[] }} puzzle */
function detectThemes(puzzle) {
  const { motifs, mate } = malpan.explainSolution({ ...puzzle, skip: 1 });
  const themes = motifs.map((motif) => THEME_OF_MOTIF[motif]);
  return [...themes, mate && `mateIn${puzzle.moves.length / 2}`];
}

/**
 * @param {Record<string, string>} row
 * @returns {Candidate}
 */
function candidateOf({ PuzzleId, FEN, Moves, Rating, Popularity, Themes }) {
  const puzzle = { fen: FEN, moves: Moves.split(" ") };
  const names = Themes ? Themes.split(" ") : detectThemes(puzzle);
  return {
    id: PuzzleId,
    rating: Number(Rating),
    popularity: Popularity ? Number(Popularity) : USUAL_POPULARITY,
    themes: THEMES.filter((theme) => names.includes(theme)),
    isTaggedByUs: !Themes,
    packed: malpan.packPuzzle(puzzle),
  };
}

/**
 * Each in turn is the most popular that is left of the theme that has fewest so far. Puzzles with
 * none of our themes count as one more, so that not every one is of a named kind.
 *
 * @param {Candidate[]} candidates
 */
function choose(candidates) {
  /** @param {Candidate} puzzle */
  const kindsOf = ({ themes }) => (themes.length > 0 ? themes : ["none"]);
  const left = new Set(candidates.sort((a, b) => b.popularity - a.popularity));
  const counts = new Map(candidates.flatMap(kindsOf).map((kind) => [kind, 0]));
  const chosen = [];
  while (chosen.length < PER_SLICE && counts.size > 0) {
    const [rarest] = [...counts].reduce((least, each) => (each[1] < least[1] ? each : least));
    const next = [...left].find((puzzle) => kindsOf(puzzle).some((kind) => kind === rarest));
    if (!next) {
      counts.delete(rarest);
      continue;
    }
    left.delete(next);
    chosen.push(next);
    for (const [kind, count] of counts) {
      if (kindsOf(next).some((own) => own === kind)) counts.set(kind, count + 1);
    }
  }
  return chosen;
}

// No field of lichess's file is quoted.
const [columns, ...rows] = String(gunzipSync(readFileSync(process.argv[2])))
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const all = rows
  .map((row) => candidateOf(Object.fromEntries(columns.map((name, place) => [name, row[place]]))))
  .filter(({ popularity }) => popularity >= LEAST_POPULARITY);
const distinct = [...new Map(all.map((puzzle) => [puzzle.packed, puzzle])).values()];

for (let band = 0; band < BAND_COUNT; band++) {
  const lowest = LOWEST_RATING + band * BAND_WIDTH;
  const puzzles = [];
  for (let from = lowest; from < lowest + BAND_WIDTH; from += SLICE_WIDTH) {
    puzzles.push(
      ...choose(distinct.filter(({ rating }) => rating >= from && rating < from + SLICE_WIDTH)),
    );
  }
  puzzles.sort((a, b) => a.rating - b.rating);
  writeFileSync(`web/services/puzzles/data/${lowest}.json`, writeBand(puzzles));
  console.log(`${lowest}: ${puzzles.length} puzzles`);
}
