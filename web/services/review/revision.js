// The cards that were made from a game's review follow it when another takes its place.

/** @import { Exercise } from "../storage/cards.js" */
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
