// Which cards are due. Play shows that at every visit, so this does without the scheduler.

/** @import { Card } from "../storage/cards.js" */
import { CardStore } from "../storage/cards.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { queueOf } from "./queue.js";

/** A timer stands still while the device sleeps, so none runs for longer. In milliseconds. */
const LONGEST_WAIT = 60_000;

/**
 * Reports once the cards have been read, at every change in any tab, and when one falls due.
 * Until then it reports each minute, so that "due in 10 minutes" counts down.
 *
 * @param {(deck: { total: number, due: number, cards: Card[] }) => void} report The cards come
 *   soonest due first.
 * @returns {() => void} Stops it.
 */
export function watchCards(report) {
  const store = CardStore.shared;
  /** @type {Card[]} */
  let cards = [];
  let latest = 0;
  let timer = 0;

  function count() {
    const { due, next } = queueOf(cards);
    clearTimeout(timer);
    if (next) timer = setTimeout(count, Math.min(next - Date.now(), LONGEST_WAIT));
    report({ total: cards.length, due: due.length, cards });
  }

  async function read() {
    const turn = ++latest;
    const stored = await orFailure(store.cards());
    if (turn !== latest) return;
    if (!(stored instanceof StorageError)) cards = stored;
    count();
  }

  const stopListening = store.listen(read);
  read();
  return () => {
    latest++;
    clearTimeout(timer);
    stopListening();
  };
}
