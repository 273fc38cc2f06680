/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { FindingsIndex } from "../report/findings-index.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { retryLater } from "../storage/retries.js";
import { hasKeptMoves } from "./reviewed-game.js";

/**
 * Stores a review and its findings. One that storage refuses is offered again, for as long as the
 * game keeps its moves.
 *
 * @param {Pick<Context, "library" | "malpan">} context
 * @param {Coach} coach
 * @param {GameRecord} record As it was when the review began.
 * @param {{ review: string[], deep: boolean }} made
 * @returns {Promise<"stored" | "overtaken" | "changed" | "refused">}
 */
export async function storeReview(context, coach, record, made) {
  const outcome = await orFailure(write(context, coach, record, made));
  if (!(outcome instanceof StorageError)) return outcome;
  retryLater(() => storeReview(context, coach, record, made), `${record.id} ${made.deep}`);
  return "refused";
}

/** @type {typeof storeReview} */
async function write(context, coach, record, { review, deep }) {
  const { library, malpan } = context;
  const now = await library.get(record.id);
  if (!now || !hasKeptMoves(malpan, now, record)) return "changed";
  // The game has been reviewed meanwhile, perhaps more deeply.
  if (!deep && `${now.review}` !== `${record.review}`) return "overtaken";
  const index = FindingsIndex.of(context);
  const attach = () => library.attach(now.id, { review });
  await (deep ? index.forgetAround(now.id, attach) : attach());
  await index.add([{ ...now, review }], coach);
  return "stored";
}
