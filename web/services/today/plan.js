/** @import { Context } from "../context.js" */
/** @import { Progress } from "../progress/progress.js" */
/** @import { Plan } from "../storage/profile.js" */
import { Deck } from "../cards/deck.js";
import { roomForNew } from "../cards/queue.js";
import { importedRating } from "../explorer/own-rating.js";
import { isBeginner } from "../lessons/lessons.js";
import { nearestTo, ratingFrom } from "../rating/rating.js";
import { cardsAmong, hasFallenDue } from "../repertoire/cards.js";
import { noteDepartures } from "../repertoire/departures.js";
import { themeOf } from "../report/drills.js";
import { drawCards, examplesByPriority, reportAtHand } from "../report/new-cards.js";
import { isDue } from "../storage/cards.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { today } from "../storage/record.js";
import { RepertoireStore } from "../storage/repertoire.js";
import { ratedResults } from "../storage/results.js";
import { setting } from "../storage/settings.js";

/** By minutes. An exercise takes some 45 seconds, and a game little more than the player's clock. */
export const LENGTHS = {
  10: { exercises: 7, newCards: 2, clock: "3+2" },
  20: { exercises: 14, newCards: 3, clock: "5+3" },
  30: { exercises: 20, newCards: 5, clock: "10+5" },
};

/** @typedef {keyof typeof LENGTHS} Minutes */

/** The rest is puzzles, however many cards are due. */
const MOST_FOR_CARDS = 0.7;
/** An opponent for someone of whom nothing is known. Up to this there is no clock. */
const FIRST_OPPONENT = 800;
/** Fewer games here say less of a player than their games elsewhere. */
const SETTLED_AFTER = 5;
/** A move of a repertoire takes this much less time than an exercise. */
const MOVES_TO_AN_EXERCISE = 5;
const FEWEST_PUZZLES = 2;

/** @type {<Value>(work: Promise<Value>) => Promise<Value | null>} A plan does without what cannot be had. */
const orNull = (work) =>
  orFailure(work).then((value) => (value instanceof StorageError ? null : value));

/**
 * @param {Context} context
 * @param {Progress} progress
 * @param {Minutes} minutes
 * @returns {Promise<Plan>}
 */
export async function makePlan(context, progress, minutes) {
  const { exercises, newCards, clock } = LENGTHS[minutes];
  await orNull(noteDepartures(context));
  const [deck, repertoire, found] = await Promise.all([
    orNull(new Deck().cards()),
    orNull(RepertoireStore.shared.positions()),
    orNull(reportAtHand(context)),
    progress.ready,
  ]);
  const report = found?.reading.report;

  const count = Math.min(newCards, roomForNew(deck ?? []));
  const drawn =
    found &&
    (await orNull(
      drawCards(context, found.coach, found.reading, {
        examples: examplesByPriority(found.reading),
        count,
      }),
    ));
  const dueWith = (/** @type {boolean} */ isNew) =>
    (deck ?? [])
      .filter((card) => isDue(card) && isNew === (card.schedule.reps === 0))
      .map(({ id }) => id);
  const fresh = [...new Set([...(drawn?.fresh ?? []), ...dueWith(true)])].slice(0, count);
  const cards = [
    ...dueWith(false).slice(0, Math.floor(exercises * MOST_FOR_CARDS) - fresh.length),
    ...fresh,
  ];

  const positions = cardsAmong(repertoire ?? [])
    .filter(hasFallenDue)
    .slice(0, 2 * minutes)
    .map(({ id }) => id);
  const forLines = Math.round(positions.length / MOVES_TO_AN_EXERCISE);

  const topics = [...(report?.weaknesses.map(({ id }) => id) ?? []), ...(report?.priorities ?? [])];
  const byPuzzles = progress.rating.isProvisional ? "mixed" : progress.rating.weakest;
  const own = ratingFrom(ratedResults(), Date.now());
  const isSettled = (own?.history.length ?? 0) >= SETTLED_AFTER;
  const characters = context.malpan.characters();
  const chosen = characters.find(({ name }) => name === setting("computer"));
  const rating =
    (!isSettled && ((await importedRating(context)) || (report?.games && report.rating))) ||
    own?.rating ||
    chosen?.rating ||
    (isBeginner() ? characters[0].rating : FIRST_OPPONENT);
  const isKingCapture = setting("rules") === "king-capture";
  return {
    day: today(),
    started: Date.now(),
    minutes,
    cards,
    positions,
    theme: topics.map(themeOf).find(Boolean) ?? byPuzzles,
    puzzles: Math.max(exercises - cards.length - forLines, FEWEST_PUZZLES),
    opponent: isKingCapture ? String(setting("level")) : nearestTo(characters, rating).name,
    clock: rating > FIRST_OPPONENT && !isKingCapture ? clock : "",
    skipped: [],
  };
}
