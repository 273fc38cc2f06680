// Where a set's exercises come from, besides the board.

/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Theme } from "../../services/puzzles/themes.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
/** @import { SetFile } from "../../services/sets/set-file.js" */
/** @import { Card } from "../../services/storage/cards.js" */
/** @import { Batch } from "./adder.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { PuzzleCollection } from "../../services/puzzles/collection.js";
import { openPuzzle } from "../../services/puzzles/puzzle.js";
import { keyOf, MOST_EXERCISES, tidyExercise } from "../../services/sets/set.js";
import { MOST_GAMES_READ } from "../../services/sets/set-file.js";
import { CardStore } from "../../services/storage/cards.js";
import { SetStore } from "../../services/storage/sets.js";
import { t } from "./words.js";

const FAULTS_SHOWN = 3;

/** @type {Omit<SetExercise, "fen" | "solution">} */
const PLAIN = { rules: "standard", goal: "solution", alternatives: [], prompt: "" };

/**
 * @param {Coach} coach
 * @param {{ theme?: Theme, rating: number, count: number }} wanted
 * @returns {Promise<Batch>} With none that any of the teacher's sets has, so that each week is new.
 */
export async function fromPuzzles(coach, { theme, rating, count }) {
  const sets = await SetStore.shared.values();
  const used = new Set(sets.flatMap(({ exercises }) => exercises.map(({ fen }) => fen)));
  const seen = new Set();
  const isSeen = (/** @type {string} */ id) => seen.has(id);
  const exercises = [];
  while (exercises.length < count) {
    const puzzle = await PuzzleCollection.shared.next({ rating, theme, isSeen });
    if (typeof puzzle === "string") {
      return {
        exercises,
        troubles: [t(puzzle === "offline" ? "puzzlesOffline" : "noMorePuzzles")],
      };
    }
    seen.add(puzzle.id);
    const { fen, solution, turn } = openPuzzle(coach, puzzle);
    const moves = (solution.length + 1) / 2;
    const prompt = theme?.startsWith("mateIn") ? t("matesIn", { side: turn, count: moves }) : "";
    const exercise = tidyExercise(coach, { ...PLAIN, fen, solution, prompt });
    if (!used.has(exercise.fen)) exercises.push(exercise);
  }
  return { exercises, troubles: [] };
}

/** @type {(coach: Coach, card: Card) => SetExercise} */
function exerciseOfCard(coach, { rules, fen, move, saved, puzzle }) {
  const best = () => coach.review({ rules, fen, moves: [move], saved: [saved] }).moves[0].best;
  return tidyExercise(coach, { ...PLAIN, rules, fen, solution: puzzle?.solution ?? [best()] });
}

/**
 * @param {Coach} coach
 * @param {{ kind: string, count: number }} wanted The kind is "all", "mistake" or "puzzle".
 * @param {SetExercise[]} present
 * @returns {Promise<Batch>}
 */
export async function fromCards(coach, { kind, count }, present) {
  const keys = new Set(present.map(keyOf));
  const cards = (await CardStore.shared.cards())
    .filter(({ puzzle }) => kind === "all" || Boolean(puzzle) === (kind === "puzzle"))
    .sort((a, b) => b.updated - a.updated);
  /** @type {SetExercise[]} */
  const exercises = [];
  for (const card of cards) {
    if (exercises.length === count) break;
    // Practice passes over a damaged card too.
    catchEngineError(() => {
      const exercise = exerciseOfCard(coach, card);
      if (!keys.has(keyOf(exercise))) exercises.push(exercise);
      keys.add(keyOf(exercise));
    });
  }
  return { exercises, troubles: exercises.length < count ? [t("noMoreCards")] : [] };
}

/** @type {(file: SetFile) => Batch} */
export function fromFile({ exercises, faults, hasMore }) {
  const troubles = faults
    .slice(0, FAULTS_SHOWN)
    .map((fault) => (fault.number > 0 ? t("faultAt", fault) : fault.reason));
  if (faults.length > FAULTS_SHOWN)
    troubles.push(t("moreFaults", { count: faults.length - FAULTS_SHOWN }));
  if (hasMore) troubles.push(t("restUnread", { most: MOST_EXERCISES, games: MOST_GAMES_READ }));
  if (exercises.length + faults.length === 0) troubles.push(t("nothingIn"));
  return { exercises, troubles };
}
