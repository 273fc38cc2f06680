/** @import { Address } from "../../services/base/address.js" */
/** @import { Showing } from "../../services/cards/scheduler.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { OpenPuzzle } from "../../services/puzzles/puzzle.js" */
/** @import { Theme } from "../../services/puzzles/themes.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { puzzleTask } from "../../components/puzzle/task.js";
import { addressOf } from "../../services/base/address.js";
import { CoachRequest } from "../../services/engine/coach-request.js";
import { isBeginner } from "../../services/lessons/lessons.js";
import { Progress } from "../../services/progress/progress.js";
import { PuzzleCollection } from "../../services/puzzles/collection.js";
import { keepAsCard, openPuzzle, recordPuzzle } from "../../services/puzzles/puzzle.js";
import { PLACEMENT } from "../../services/puzzles/rating.js";
import { startFromOwnGames } from "../../services/puzzles/start.js";
import { isTheme, THEMES } from "../../services/puzzles/themes.js";
import { t } from "../../services/puzzles/words.js";
import { wordsOf } from "../../services/review/saying.js";
import { PUZZLE } from "../../services/storage/progress.js";
import { addressAfter, puzzlesLeft, todaysPlan } from "../../services/today/standing.js";

/** @typedef {Theme | "weakest" | "mixed"} Choice */

/** @type {Record<Showing, 0 | 0.5 | 1>} */
const SCORES = { solved: 1, helped: 0.5, failed: 0 };

/** For each puzzle that is still to find the level. The first rating is far above a beginner's. */
const EASIER_FOR_BEGINNERS = 60;

/** @type {(name: unknown) => name is Choice} */
const isChoice = (name) => name === "mixed" || name === "weakest" || isTheme(name);

/** Rated puzzles, one after another. */
export class PuzzlesController {
  /** @type {ExerciseController | null} */
  exercise = null;
  /** @type {OpenPuzzle | null} */
  puzzle = null;
  /** @type {Choice} */
  choice = "mixed";
  /** @type {Theme | undefined} What the choice came to for the puzzle on show. */
  theme;
  /** @type {"loading" | "offline" | "exhausted"} Why none is on show. */
  delay = "loading";
  /** @type {number | null} What the puzzle did to the rating. */
  change = null;
  /** One that has been seen before is not. */
  isRated = true;
  progress;
  context;
  #request;
  #slow = 0;
  #isOfToday = false;
  /** @type {string | undefined} The puzzle that the address asked for. */
  #wanted;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.#request = new CoachRequest(context);
    this.progress = Progress.of(context.redraw);
  }

  /** How many today's plan still has. Null if these are no part of it. */
  get left() {
    const plan = this.#isOfToday && todaysPlan();
    return plan ? puzzlesLeft(plan, this.progress) : null;
  }

  /** @param {Address} address */
  enter({ id, query: { theme = "mixed", today } }) {
    this.#isOfToday = today !== undefined;
    const choice = isChoice(theme) ? theme : "mixed";
    const isWanted = id ? id === this.puzzle?.id : choice === this.choice && !this.exercise?.isOver;
    this.choice = choice;
    if (this.exercise && isWanted) this.#arrive({ after: true });
    else this.#show(id, { after: true });
    if (!isChoice(theme)) this.context.ui.warn(t("noSuchTheme"));
  }

  leave() {
    this.#request.cancel();
    clearTimeout(this.#slow);
    this.exercise?.close();
  }

  reword() {
    this.exercise?.reword();
  }

  saying() {
    const { exercise, puzzle, change } = this;
    const saying = exercise?.saying();
    if (!saying || !puzzle) return saying;
    // A beginner's first miss costs hundreds, which says more of the first rating than of them.
    const isHidden = change === null || (isBeginner() && this.progress.rating.isProvisional);
    const aside = isHidden ? undefined : `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
    if (!exercise?.isOver) {
      const isFresh = exercise?.stage === "asking" && !saying.texts && exercise.done === 0;
      return { ...saying, aside, ...(isFresh && !this.isRated && { texts: [t("unrated")] }) };
    }
    const themes = puzzle.themes.map((theme) => t(theme)).join(", ");
    const about = [
      t("puzzleRating", { rating: String(puzzle.rating) }),
      themes && t(puzzle.isTaggedByUs ? "ourThemes" : "theirThemes", { themes }),
    ];
    return { ...saying, aside, texts: [...(saying.texts ?? []), about.join(" ").trim()] };
  }

  /** One that is skipped is not rated, and does not come again. */
  next() {
    const { puzzle, progress } = this;
    if (puzzle && !progress.has(PUZZLE + puzzle.id)) recordPuzzle(progress, puzzle, null);
    if (this.left === 0) return this.context.go(addressAfter("puzzles"));
    this.context.ui.clearNotice();
    return this.#show(undefined, { after: false });
  }

  retry() {
    return this.#show(this.#wanted, { after: false });
  }

  chooseTheme() {
    const names = /** @type {const} */ (["mixed", "weakest", ...THEMES]);
    const form = () => {
      const choices = Object.fromEntries(names.map((name) => [name, t(name)]));
      const theme = { label: t("theme"), value: this.choice, choices };
      return { title: t("chooseTheme"), fields: { theme }, action: t("begin") };
    };
    this.context.ui.fillIn(
      form,
      ({ theme }) => void this.context.go(addressOf("puzzles", { theme })),
    );
  }

  /**
   * @param {string | undefined} id
   * @param {{ after: boolean }} speech
   * @returns {Promise<void>}
   */
  async #show(id, speech) {
    const { progress } = this;
    this.#wanted = id;
    this.exercise?.close();
    // The last stays on the board for the moment that the next takes, unless that is a download.
    clearTimeout(this.#slow);
    this.#slow = setTimeout(() => this.#rest("loading"), 100);
    const started = startFromOwnGames(this.context, progress);
    const loaded = await this.#request.load(started.then(() => this.#find(id)));
    if (!loaded) return;
    clearTimeout(this.#slow);
    const { coach, found } = loaded;
    if (found === "unknown") {
      await this.#show(undefined, speech);
      return this.context.ui.warn(t("noSuchPuzzle"));
    }
    if (!coach) return this.#rest("offline");
    if (typeof found === "string") return this.#rest(found);
    this.#begin(coach, openPuzzle(coach, found));
    this.#arrive(speech);
  }

  /** @param {string | undefined} id */
  #find(id) {
    const { progress, choice } = this;
    const { rating } = progress;
    const named = isTheme(choice) ? choice : undefined;
    const theme = choice === "weakest" ? rating.weakest : named;
    this.theme = id ? named : theme;
    if (id) return PuzzleCollection.shared.find(id, rating.of(theme));
    const isSeen = (/** @type {string} */ each) => progress.has(PUZZLE + each);
    const toPlace = isBeginner() ? Math.max(PLACEMENT - rating.overall.count, 0) : 0;
    const aim = rating.of(theme) - toPlace * EASIER_FOR_BEGINNERS;
    return PuzzleCollection.shared.next({ rating: aim, theme, isSeen });
  }

  /** @param {PuzzlesController["delay"]} delay */
  #rest(delay) {
    [this.delay, this.exercise, this.puzzle] = [delay, null, null];
    this.context.redraw();
  }

  /**
   * @param {Coach} coach
   * @param {OpenPuzzle} puzzle
   */
  #begin(coach, puzzle) {
    const { progress } = this;
    [this.puzzle, this.change] = [puzzle, null];
    this.isRated = !progress.has(PUZZLE + puzzle.id);
    this.exercise = new ExerciseController(this.context, coach, puzzleTask(coach, puzzle), {
      onGraded: (showing) => {
        if (showing === "failed") keepAsCard(puzzle);
        // Another tab may have had it meanwhile.
        if (progress.has(PUZZLE + puzzle.id)) return;
        const before = progress.rating.of();
        recordPuzzle(progress, puzzle, SCORES[showing]);
        this.change = progress.rating.of() - before;
      },
      saying: () => this.saying(),
    });
  }

  /** @param {{ after: boolean }} speech */
  #arrive(speech) {
    const { ui, setAddress, redraw } = this.context;
    const theme = this.choice === "mixed" ? null : this.choice;
    const said = [this.puzzle?.lastMove?.description, wordsOf(this.saying() ?? { heading: "" })];
    setAddress(
      addressOf("puzzles", { id: this.puzzle?.id, theme, today: this.#isOfToday || null }),
    );
    ui.announce(said.join(" "), speech);
    ui.focusBoard();
    redraw();
  }
}
