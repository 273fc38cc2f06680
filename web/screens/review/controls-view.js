/** @import { Saying } from "../../services/review/saying.js" */
/** @import { ReviewController } from "./controller.js" */
/** @import { Cursor } from "./cursor.js" */
import { html, nothing } from "lit-html";
import { action, actionBar, flipButton } from "../../components/actions/actions.js";
import { positionActions } from "../../components/actions/position-actions.js";
import { browseBar } from "../../components/moves/browse-bar.js";
import { share } from "../../components/share/share.js";
import { isCompact } from "../../ui/media.js";
import { t } from "./words.js";

const LIST_ICON = "M4 6h2M10 6h10M4 12h2M10 12h10M4 18h2M10 18h10";
const DEEPER_ICON = "M6 6l6 6 6-6M6 13l6 6 6-6";

/** @type {(review: ReviewController, cursor: Cursor) => void} */
function shareGame({ context, bottom }, { game, ply }) {
  // The tree on show has none of the game's tags, notes and variations.
  const tree = context.malpan.createTree({ pgn: game.record.pgn });
  const [id, review] = [[0, ...tree.mainLine()][ply], game.saved ?? game.record.review];
  share(context, { tree, id, bottom, review });
  tree.dispose();
}

/**
 * @param {ReviewController} review
 * @param {Cursor} cursor
 */
function ofPosition(review, cursor) {
  const shown = cursor.line?.position() ?? cursor.position;
  return positionActions(
    review.context,
    { ...shown, bottom: review.bottom, canMove: shown.legalMoves.length > 0 },
    {
      flip: { act: () => review.flip() },
      analyse: { act: () => review.analyse() },
      share: { act: () => shareGame(review, cursor) },
    },
  );
}

/** @type {(review: ReviewController, cursor: Cursor, saying: Saying) => unknown} */
function nextStep(review, { ply }, { offers = [] }) {
  const errors = review.summary?.errors;
  if (errors?.length === 0) {
    return html`<button type="button" class="next-step primary" @click=${() => review.browse(ply < review.nodes.length ? "next" : "first")} data-repeats>
      ${t(ply < review.nodes.length ? "stepThrough" : "backToSummary")}
    </button>`;
  }
  const place = review.pane === "summary" ? 0 : (errors?.indexOf(ply - 1) ?? -1) + 1;
  // It gives way to what the coach suggests, so that one button at a time is the loudest.
  const tone = !errors || offers.some(({ main }) => main) ? "plain" : "primary";
  return html`<button
    type="button"
    id="next-error"
    class="next-step ${tone}"
    ?disabled=${!errors}
    @click=${() => review.nextError()}
  >${t("nextError")}${place > 0 ? html`<small aria-hidden="true">${place}/${errors?.length}</small>` : nothing}</button>`;
}

/** @type {(review: ReviewController, cursor: Cursor, saying: Saying) => unknown} */
export function controls(review, cursor, saying) {
  const { game, ply, line } = cursor;
  const errors = review.summary?.errors ?? [];
  const disabled = errors.length === 0;

  const summary = action("summary-toggle", t("summary"), "status", () => review.toggle("summary"), {
    pressed: review.summary !== null && review.pane === "summary",
    disabled: !review.summary,
  });
  const others = [
    action("retry-all", t("retryAll"), "again", () => review.retry(errors), { disabled }),
    !game.hasCardsOnReview &&
      action("make-cards", t("makeCards"), "bookmark", () => review.makeCards(), { disabled }),
  ];
  const more = [
    action("deepen", t("deepen"), DEEPER_ICON, () => review.deepen(), {
      disabled: !game.review || game.review.deep || review.subject.isDeepening,
    }),
  ];
  const forPhone = [
    action("moves-toggle", t("moveList"), LIST_ICON, () => review.toggle("moves"), {
      pressed: review.pane === "moves",
    }),
    action("to-first", t("first"), "first", () => review.browse("first")),
    action("to-last", t("last"), "last", () => review.browse("last")),
  ];
  const position = ofPosition(review, cursor);
  const browsing = browseBar(
    {
      atStart: ply === 0,
      atEnd: ply === game.moves.length && !line,
      onBrowse: (step) => review.browse(step),
    },
    isCompact() ? null : flipButton(position),
  );
  return html`${browsing}${nextStep(review, cursor, saying)}${
    isCompact()
      ? actionBar([summary], [...others, ...more, ...forPhone], position)
      : actionBar([summary, ...others], more, position)
  }`;
}
