/** @import { Outcome, Side, Snapshot } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { PlayController } from "./controller.js" */
/** @import { LiveGame } from "./live-game.js" */
import { html, nothing } from "lit-html";
import { board } from "../../components/board/board.js";
import { face } from "../../components/face/face.js";
import { moveList } from "../../components/moves/move-list.js";
import { players } from "../../components/players/players.js";
import { seatOf } from "../../services/base/sides.js";
import { opponentName } from "../../services/games/opponent.js";
import { viewOfPosition } from "../../services/games/position.js";
import { RESULT_SIGNS, resultOf, rulesName } from "../../services/games/result.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { controls, nextSteps } from "./actions-view.js";
import { withChange } from "./own-rating.js";
import { t } from "./words.js";

const FORTUNE_ICONS = /** @type {const} */ ({
  won: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8",
  lost: "resign",
  drawn: "draw",
});

/**
 * @param {LiveGame} game
 * @param {BoardView} view
 */
export const playBoard = (game, view) =>
  board(view, {
    move: (move) => game.input.move(move),
    press: () => game.pressBoard(),
    cancel: () => game.input.callOff(),
  });

/**
 * @param {LiveGame} game
 * @returns {BoardView}
 */
function boardViewOf({
  lookback: { past },
  position,
  input,
  bottom,
  snapshot,
  turning,
  coach: { remark },
}) {
  // The drawing is of the board after the move. It still makes sense after the reply.
  const shapes = remark && snapshot.plies <= remark.plies + 1 ? remark.shapes : [];
  const shown = past
    ? viewOfPosition(past, { bottom, active: false })
    : { ...position, bottom, shapes, premove: input.premove, promoting: input.promoting };
  const upsideDown = turning === "pieces" && snapshot.turn !== bottom;
  return { ...shown, upsideDown, times: snapshot.clock?.remaining };
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
function nameOf({ snapshot, rating, session }, side) {
  const { computer, friend, outcome } = snapshot;
  if (side === computer?.side) {
    return computer.level ? t("malpanAt", { level: computer.level }) : opponentName(computer);
  }
  if (side === friend) return t("friend");
  if (side !== seatOf(snapshot)) return t(side);
  if (!computer?.rating || !rating.current) return t("you");
  const entry = outcome && rating.entryOf(session.game.save());
  return `${t("you")} ${entry ? withChange(entry) : rating.current.rating}`;
}

/** @param {Snapshot} snapshot */
const ratedLine = ({ computer, rated }) =>
  computer?.rating ? html`<p id="rated">${t(rated ? "ratedUnless" : "unrated")}</p>` : nothing;

/** @param {LiveGame} game */
const openingLine = ({ lookback: { opening }, snapshot }) =>
  html`<span class="opening" title=${opening || nothing}>${opening || rulesName(snapshot)}</span>`;

/** @param {LiveGame} game */
function turnView(game) {
  const { check, description } = game.snapshot;
  const text = game.isRunningElsewhere ? t("inAnotherTab") : description;
  return html`<section id="state" class="turn" aria-label=${t("game")}>
    <p>
      ${game.lookback.past && html`<span class="behind">${t("lookingBack")}</span>`}
      <span class=${check ? "in-check" : nothing}>${text}</span>
    </p>
    ${openingLine(game)}
  </section>`;
}

/**
 * @param {PlayController} play
 * @param {Outcome} outcome
 */
function resultView(play, outcome) {
  const { snapshot } = play.game;
  const { winner } = outcome;
  const seat = seatOf(snapshot);
  const fortune = winner ? (seat && seat !== winner ? "lost" : "won") : "drawn";
  const buttons = nextSteps(play).map(
    ({ id, label, icon: picture, tone = "plain", act }) =>
      html`<button type="button" id=${id} class=${tone} @click=${act}>${icon(picture)}${label}</button>`,
  );
  return html`<section id="state" class="outcome" data-fortune=${fortune} aria-label=${t("game")}>
      ${icon(FORTUNE_ICONS[fortune])}
      <h2>${t("fortune", { fortune: winner && !seat ? winner : fortune })}</h2>
      <b id="result">${RESULT_SIGNS[resultOf(outcome)]}</b>
      <p>${snapshot.description}</p>
      ${openingLine(play.game)}
    </section>
    ${isCompact() || buttons.length === 0 ? nothing : html`<p class="next-steps">${buttons}</p>`}`;
}

/** @param {PlayController} play */
export function gameParts(play) {
  const { game } = play;
  const { snapshot, lookback, bottom } = game;
  const { outcome, clock, computer } = snapshot;
  return {
    ...players({
      state: lookback.past ?? snapshot,
      bottom,
      toMove: outcome ? null : snapshot.turn,
      nameOf: (side) => nameOf(game, side),
      faceOf: (side) => (side === computer?.side && computer.rating ? face(computer) : nothing),
      times: clock?.remaining,
      running: clock?.running,
    }),
    board: playBoard(game, boardViewOf(game)),
    status: outcome ? resultView(play, outcome) : [turnView(game), ratedLine(snapshot)],
    panel: moveList(lookback.moves, { current: lookback.ply, onChoose: (ply) => game.browse(ply) }),
    controls: controls(play),
  };
}
