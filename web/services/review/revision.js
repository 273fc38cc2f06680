// What was made from a game's review follows it when another takes its place.

/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Exercise } from "../storage/cards.js" */
import { FindingsIndex } from "../report/findings-index.js";
import { CardStore, cardIdOf } from "../storage/cards.js";

/**
 * A card whose move is still a mistake gets the new reason, and keeps its schedule. One whose move
 * no longer is, is discarded.
 *
 * @param {Exercise[]} earlier The mistakes of each review.
 * @param {Exercise[]} now
 */
export function reviseCards(earlier, now) {
  const standing = new Map(now.map((exercise) => [cardIdOf(exercise), exercise]));
  const ids = [...new Set([...earlier, ...now].map(cardIdOf))];
  return CardStore.shared.update(ids, (card) => {
    if (!card || card.puzzle || card.discarded) return undefined;
    const exercise = standing.get(card.id);
    if (!exercise) return { ...card, discarded: true, updated: Date.now() };
    const { saved, kind, motif } = exercise;
    return { ...card, saved, kind, motif };
  });
}

/**
 * The index knows a game by its moves and notes, which have not changed.
 *
 * @param {Pick<Context, "library">} context
 * @param {string} id
 * @param {Coach} coach
 */
export async function reviseFindings(context, id, coach) {
  const record = await context.library.get(id);
  if (record) await FindingsIndex.of(context).add([record], coach);
}
