// Which cards are due. Play shows that at every visit, so this does without the scheduler.

/** @import { Card } from "../storage/cards.js" */
import { CardStore, deckOf } from "../storage/cards.js";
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
  let [isWhole, isStopped] = [false, false];
  let timer = 0;

  function count() {
    const { due, next } = queueOf(cards);
    clearTimeout(timer);
    if (next) timer = setTimeout(count, Math.min(next - Date.now(), LONGEST_WAIT));
    report({ total: cards.length, due: due.length, cards });
  }

  /** @param {string[] | null} ids Those that have changed. Null for all. */
  async function read(ids) {
    const wanted = isWhole ? ids : null;
    const stored = await orFailure(store.everything(wanted));
    if (isStopped) return;
    isWhole = !(stored instanceof StorageError);
    if (!(stored instanceof StorageError)) {
      const changed = new Set(wanted);
      cards = deckOf([...cards.filter(({ id }) => wanted && !changed.has(id)), ...stored]);
    }
    count();
  }

  let reading = read(null);
  const stopListening = store.listen((_, ids) => {
    reading = reading.then(() => read(ids));
  });
  return () => {
    isStopped = true;
    clearTimeout(timer);
    stopListening();
  };
}
