import { ReviewController } from "../../../web/screens/review/controller.js";
import { contentOf } from "../../../web/services/storage/record.js";
import { malpan } from "../../lib/support.js";
import { openContext, settle } from "../context.js";

export const SCHOLAR = '[White "Kim"] [Black "Lee"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
/** Black allows a mate, and White misses it. */
export const MISSED = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qh4 *";
export const BEFORE_BLUNDER = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

/** Writes a game as any tab might, and keeps the review that is there. */
export async function store({ library }, id, pgn, summary = {}) {
  const tree = malpan.createTree({ pgn });
  const content = contentOf(tree, { kind: "import", side: null, level: null });
  Object.assign(content.summary, summary);
  const filing = { version: 1, id, shelf: "s", title: "", updated: 1, writer: "w", revision: 1 };
  await library.change([id], (values) =>
    values.set(id, { ...values.get(id), ...filing, ...content }),
  );
  await settle();
}

export async function alter({ library }, id, changes) {
  await library.change([id], (values) => values.set(id, { ...values.get(id), ...changes }));
  await settle();
}

/** The screen in a tab, which is a reload if the storage is an earlier one's. */
export async function openScreen(storage) {
  const context = await openContext(storage);
  const review = new ReviewController(context);
  const worker = context.workers.at(-1);
  return {
    context,
    review,
    worker,
    ui: context.ui,
    visit: (address) => context.visit(review, address),
    async finish() {
      worker.finish();
      await settle();
    },
    async press(label) {
      review.saying.offers.find((offer) => offer.label === label).act();
      await settle();
    },
    board: () => review.cursor.boardView(review.bottom),
  };
}

export async function openUnreviewed(pgn = SCHOLAR, summary = {}) {
  const screen = await openScreen();
  await store(screen.context, "a", pgn, summary);
  await screen.visit("#/review/a");
  return screen;
}

export async function openReviewed(pgn, summary) {
  const screen = await openUnreviewed(pgn, summary);
  await screen.finish();
  return screen;
}
