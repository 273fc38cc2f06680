// What the coach's wasm adds to the main thread. It is fetched with that.

/** @import { EngineInParts, EngineMessages } from "../../api/in-parts.js" */
/** @import { Review, ReviewOptions, Tree } from "../../api/malpan.js" */
/** @import { Downloads } from "./downloads.js" */
import { explorerCalls } from "../../api/explorer.js";
import { repertoireCalls } from "../../api/repertoire.js";
import { reportCalls } from "../../api/report.js";
import { review } from "../../api/review.js";
import { setCalls } from "../../api/set-exercises.js";
import { studyCalls } from "../../api/study.js";

/**
 * @param {EngineInParts} wasm
 * @param {Downloads} downloads
 * @param {EngineMessages} [other] The language that `annotate` writes in.
 */
export const coachCalls = ({ engine, useMessages }, downloads, other) => ({
  ...studyCalls(engine),
  ...setCalls(engine),
  ...reportCalls(engine),
  ...explorerCalls(engine),
  ...repertoireCalls(engine),

  /** @type {(options: ReviewOptions & { saved: string[] }) => Review} Reads a stored review. */
  review: (options) => review(engine, options),

  /** @type {(tree: Tree, saved: string[]) => void} Writes one into its game. */
  annotate(tree, saved) {
    if (other) useMessages(other);
    try {
      // biome-ignore lint/complexity/useLiteralKeys: it is kept from the rest of the page
      tree["addReview"](saved);
    } finally {
      if (other) useMessages(downloads.messages);
    }
  },
});
