/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { FindingsIndex } from "../report/findings-index.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { retryLater } from "../storage/retries.js";

/**
 * Stores a review that the player has asked for. One that storage refuses is offered again, until
 * the game changes.
 *
 * @param {Pick<Context, "library">} context
 * @param {Coach} coach
 * @param {GameRecord} record As it was when the review began.
 * @param {{ review: string[], deep: boolean }} made
 */
export function storeReview(context, coach, record, { review, deep }) {
  const { library } = context;
  const { id } = record;
  const attach = () => library.attach(id, { review });
  const replace = async () => {
    const index = FindingsIndex.of(context);
    await index.forgetAround(id, attach);
    const now = await library.get(id);
    if (now) await index.add([now], coach);
  };
  const write = deep ? replace : attach;
  const writeIfWanted = async () => {
    const now = await library.get(id);
    if (now?.mark === record.mark && (deep || `${now.review}` === `${record.review}`))
      await write();
  };
  /** @param {() => Promise<void>} work */
  const attempt = async (work) => {
    if ((await orFailure(work())) instanceof StorageError) retryLater(() => attempt(writeIfWanted));
  };
  return attempt(write);
}
