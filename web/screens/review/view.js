/** @import { Side } from "../../api/malpan.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Cursor } from "./cursor.js" */
import { html, nothing } from "lit-html";
import { board } from "../../components/board/board.js";
import { coachCard, playedLine } from "../../components/coach-card/coach-card.js";
import { departureView } from "../../components/departure/view.js";
import { evaluationBar } from "../../components/evaluation/evaluation-bar.js";
import { browseByKey } from "../../components/moves/browse-bar.js";
import { moveList } from "../../components/moves/move-list.js";
import { emptyState, page } from "../../components/page/page.js";
import { players } from "../../components/players/players.js";
import { table } from "../../components/table/table.js";
import { addressOf } from "../../services/base/address.js";
import { addressOfRecord } from "../../services/games/record-address.js";
import { wordsOf } from "../../services/review/saying.js";
import { entryOf } from "../../services/storage/record.js";
import { playerOf } from "../../services/storage/titles.js";
import { ReviewController } from "./controller.js";
import { controls } from "./controls-view.js";
import { graph } from "./graph-view.js";
import { summaryView } from "./summary-view.js";
import { t } from "./words.js";
import "./style.css";
import "./graph.css";
import "./layout.css";
import "./summary.css";

export { ReviewController as Controller };

export const title = () => t("review");

/** @type {(review: ReviewController, event: KeyboardEvent) => void} */
export function onKey(review, event) {
  if (review.cursor) browseByKey(event, (step) => review.browse(step));
}

/** @param {ReviewController} review */
function obstacleView({ saying: { heading, texts = [] }, subject: { game } }) {
  const buttons = html`<a class="primary" href=${addressOf("library")}>${t("myGames")}</a>
    ${game && html`<a class="plain" href=${addressOfRecord(game.record)}>${t("openGame")}</a>`}`;
  const content = emptyState({ picture: "review", heading, text: texts[0], buttons });
  return page({ name: "review", title: title(), content });
}

/** @type {(review: ReviewController, side: Side) => unknown} */
function accuracyOf({ summary }, side) {
  const accuracy = summary?.sides.find((each) => each.side === side)?.accuracy;
  if (!accuracy) return nothing;
  const label = t("accuracyOf", { side, accuracy });
  return html`<b class="accuracy" role="img" data-side=${side} aria-label=${label} title=${label}>${accuracy}</b>`;
}

/** @param {ReviewController} review */
function progress({ subject: { isWaiting, isUnderReview, queue } }) {
  if (!isWaiting && !isUnderReview) return nothing;
  return html`<progress aria-label=${t("reviewing")} value=${isWaiting ? nothing : queue.fraction}></progress>`;
}

/** @type {(review: ReviewController, cursor: Cursor, saying: Saying) => unknown} */
function panel(review, { game, ply, line }, saying) {
  const { summary, nodes } = review;
  // A low window has no room for the progress beside a summary.
  const isAwaited = !summary || review.subject.isDeepening;
  const pane = review.pane === "summary" && isAwaited ? "coach" : review.pane;
  const goTo = (/** @type {number} */ to) => review.goTo(to);
  const name = ply > 0 && summary ? game.nameAt(ply - 1) : t("first");
  const words = wordsOf({ heading: pane === "summary" || ply === 0 ? name : saying.heading });
  return html`<div class="panes" data-pane=${pane} ?data-line=${line}>
    ${summary && graph(summary.points, { ply, words, onChoose: goTo })}
    ${coachCard(saying, line ? playedLine(line) : progress(review))}
    ${summary && pane === "summary" ? summaryView(summary, goTo, departureView(review.departure)) : nothing}
    ${moveList(nodes, { current: game.ids[ply], onChoose: (id) => goTo(game.ids.indexOf(id)) })}
  </div>`;
}

/** @param {ReviewController} review */
export function view(review) {
  const { cursor, bottom } = review;
  if (!cursor) return obstacleView(review);
  const { game, ply, line } = cursor;
  const { saying } = review;
  const position = line?.position() ?? cursor.position;
  const entry = entryOf(game.record);
  return table({
    name: "review",
    title: title(),
    board: [
      board(cursor.boardView(bottom), { press: () => review.explainBoard() }),
      evaluationBar(line ? null : game.chanceAt(ply), bottom),
    ],
    ...players({
      state: position,
      bottom,
      toMove: position.turn,
      nameOf: (side) => playerOf(entry, side),
      aside: (side) => accuracyOf(review, side),
    }),
    panel: panel(review, cursor, saying),
    controls: controls(review, cursor, saying),
  });
}
