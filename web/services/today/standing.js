// How far today's plan has got. It follows from what is stored, so no screen has to report.

/** @import { Progress } from "../progress/progress.js" */
/** @import { OpeningCard } from "../repertoire/cards.js" */
/** @import { Card, Schedule } from "../storage/cards.js" */
/** @import { Plan } from "../storage/profile.js" */
/** @import { Entry } from "../storage/record.js" */
import { addressOf } from "../base/address.js";
import { MINUTE } from "../base/time.js";
import { profile } from "../storage/profile.js";
import { today } from "../storage/record.js";

/**
 * @typedef {object} Step
 * @property {"cards" | "lines" | "puzzles" | "game"} name
 * @property {number} total
 * @property {number} done
 * @property {number} right At the first try. Of the game, whether it was won.
 * @property {boolean} isOver Done, or skipped.
 * @property {string} address
 * @property {Entry} [game] Once it has begun.
 */

/** @param {Step["name"]} after Where a step leads when it ends. */
export const addressAfter = (after) => addressOf("today", { after });

/** The scheduler's, for a card that is being learnt or relearnt. Only a failure leaves it so. */
const FAILED_STATES = [1, 3];

/** @param {Plan} plan Its opponent is then a level, since no character plays King Capture. */
export const isKingCapture = ({ opponent }) => Number(opponent) > 0;

export function todaysPlan() {
  const { plan } = profile();
  // One that runs past midnight is still finished.
  return plan && (plan.day === today() || Date.now() - plan.started < 2 * plan.minutes * MINUTE)
    ? plan
    : null;
}

/** @type {(plan: Plan, progress: Progress) => number} */
export const puzzlesLeft = ({ puzzles, started }, progress) =>
  Math.max(puzzles - progress.puzzlesSince(started).length, 0);

/** @type {(plan: Plan, card: { schedule?: Schedule }) => boolean} */
export const isGradedSince = ({ started }, { schedule }) => (schedule?.last_review ?? 0) >= started;

/** @type {(plan: Plan, cards: { schedule?: Schedule }[]) => Pick<Step, "total" | "done" | "right">} */
function countsOf(plan, cards) {
  const graded = cards.filter((card) => isGradedSince(plan, card));
  const right = graded.filter(({ schedule }) => !FAILED_STATES.includes(Number(schedule?.state)));
  return { total: cards.length, done: graded.length, right: right.length };
}

/**
 * @param {Plan} plan
 * @param {{ cards: Card[], openings: OpeningCard[], progress: Progress, games: Entry[] }} stored
 * @returns {Step[]}
 */
export function stepsOf(plan, { cards, openings, progress, games }) {
  const planned = plan.cards.flatMap((id) => cards.find((card) => card.id === id) ?? []);
  const left = planned.filter((card) => !isGradedSince(plan, card)).map(({ id }) => id);
  const puzzles = progress.puzzlesSince(plan.started).slice(0, plan.puzzles);
  const played = games.filter(
    ({ kind, updated, plies }) => kind === "computer" && updated >= plan.started && plies > 0,
  );
  const game = played.find(({ playing }) => !playing) ?? played.at(0);
  const newGame = {
    new: /** @type {const} */ (true),
    rules: isKingCapture(plan) ? "king-capture" : null,
    vs: plan.opponent,
    clock: plan.clock || null,
  };
  /** @type {Omit<Step, "isOver">[]} */
  const steps = [
    {
      name: "cards",
      ...countsOf(plan, planned),
      address: addressOf("practice", { cards: left.join(), today: true }),
    },
    {
      name: "lines",
      ...countsOf(
        plan,
        openings.filter(({ id }) => plan.positions?.includes(id)),
      ),
      address: addressOf("drill", { today: true }),
    },
    {
      name: "puzzles",
      total: plan.puzzles,
      done: puzzles.length,
      right: puzzles.filter(({ score }) => score === 1).length,
      address: addressOf("puzzles", { theme: plan.theme, today: true }),
    },
    {
      name: "game",
      total: 1,
      done: game && !game.playing ? 1 : 0,
      right: game?.result === (game?.side === "white" ? "1-0" : "0-1") ? 1 : 0,
      address: addressOf("play", game ? { id: game.id } : newGame),
      game,
    },
  ];
  return steps
    .filter(({ total }) => total > 0)
    .map((step) => ({
      ...step,
      isOver: step.done >= step.total || plan.skipped.includes(step.name),
    }));
}
