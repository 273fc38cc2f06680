// What stands beside the board in each mode. It has no headings, which are the host's to give.

/** @import { Side } from "../api/malpan.js" */
/** @import { Saying } from "../services/review/saying.js" */
/** @import { Icon } from "../ui/icons.js" */
/** @import { Board } from "./board.js" */
/** @import { GameController } from "./game-controller.js" */
/** @import { PlayController } from "./play-controller.js" */
/** @import { PuzzleController } from "./puzzle-controller.js" */
import { html, nothing } from "lit-html";
import { playedLine } from "../components/coach-card/coach-card.js";
import { browseBar } from "../components/moves/browse-bar.js";
import { SIDES } from "../services/base/sides.js";
import { opponentName } from "../services/games/opponent.js";
import { RESULT_SIGNS } from "../services/games/result.js";
import { shownName } from "../services/i18n/names.js";
import { icon } from "../ui/icons.js";
import { movesView } from "./moves-view.js";
import { t } from "./words.js";

/** @type {Icon} */
const EYE =
  "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5";

/**
 * It stays enabled, so that it keeps the focus.
 *
 * @type {(label: string, picture: Icon, act: () => unknown, isOff?: boolean) => unknown}
 */
const button = (label, picture, act, isOff = false) =>
  html`<button type="button" class="action" aria-disabled=${isOff} @click=${() => isOff || act()}
    >${icon(picture)}${label}</button>`;

/** @param {Saying["offers"]} offers */
function chips(offers = []) {
  const buttons = offers.map(
    ({ label, act, main }) =>
      html`<button type="button" class="chip ${main ? "primary" : ""}" @click=${() => act()}>${label}</button>`,
  );
  return buttons.length > 0 ? html`<p class="chips">${buttons}</p>` : nothing;
}

/** @type {(name: string, text: string | undefined) => unknown} */
const paragraph = (name, text) => (text ? html`<p class=${name}>${text}</p>` : nothing);

/** @type {(side: Side, name: string, details?: string, points?: string) => unknown} */
const player = (side, name, details, points) =>
  html`<p class="player">
    <span class="piece-picture ${side[0]}k" role="img" aria-label=${t(side)}></span>
    <b>${name}</b> <small>${details}</small> <span class="points">${points}</span>
  </p>`;

/**
 * @param {Board} board
 * @param {GameController} game
 */
export function gamePanel(board, game) {
  const { cursor, tags, result } = game;
  /** @param {string} name PGN writes "?" or "-" for what is not known. */
  const known = (name) => tags[name]?.replace(/(\.\?\?)+$|^[?.-]*$/, "") ?? "";
  const points = RESULT_SIGNS[result].split("–");
  const players = ["White", "Black"].map((tag, place) => {
    const name = [known(`${tag}Title`), shownName(known(tag))].join(" ").trim();
    return player(SIDES[place], name || t(SIDES[place]), known(`${tag}Elo`), points[place]);
  });
  const occasion = [known("Event"), known("Date")].filter(Boolean).join(" · ");
  const flip = html`<button type="button" class="action" title=${t("flip")} aria-label=${t("flip")}
    @click=${() => board.flip()}>${icon("flip")}</button>`;
  const place = { atStart: cursor.id === 0, atEnd: cursor.node.children.length === 0 };
  return [
    html`<div class="heading">
      ${known("White") || known("Black") ? players : nothing}${paragraph("occasion", occasion)}
      ${paragraph("prompt", board.settings.prompt)}
    </div>`,
    movesView(cursor, (id) => game.goTo(id), RESULT_SIGNS[result]),
    browseBar({ ...place, onBrowse: (step) => game.browse(step) }, flip),
  ];
}

/**
 * @param {Board} board
 * @param {PuzzleController} puzzle
 */
export function puzzlePanel({ settings, notice }, puzzle) {
  const { exercise } = puzzle;
  const { line, stage, isOver, hasHint, done } = exercise;
  const { heading, judgement, texts = [], offers } = exercise.saying();
  const isFresh = stage === "asking" && done === 0;
  const prompt = settings.prompt ?? (isFresh && texts.length === 0 ? t("findBest") : "");
  const king = `${exercise.board().bottom[0]}k`;
  return [
    html`<div class="saying" data-stage=${stage} tabindex="0" role="group" aria-label=${t("coach")}>
      <p class="verdict" data-judgement=${judgement ?? nothing}>
        <span class="piece-picture ${king}"></span>${heading}
      </p>
      ${stage === "asking" ? paragraph("prompt", prompt) : nothing}
      ${texts.map((text) => html`<p>${text}</p>`)}${paragraph("notice", notice)}
      ${line && line.names.length > 1 ? playedLine(line) : nothing}${chips(offers)}
    </div>`,
    html`<div class="actions">
      ${button(t("hint"), "hint", () => exercise.hint(), !hasHint)}
      ${button(t("showAnswer"), EYE, () => exercise.showAnswer(), isOver)}
      ${button(t("startAgain"), "again", () => puzzle.restart(), isFresh)}
    </div>`,
  ];
}

/**
 * @param {Board} board
 * @param {PlayController} play
 */
export function playPanel(board, play) {
  const { computer, description, canUndo, claims, computerToMove, outcome } = play.snapshot;
  const players = SIDES.map((side) =>
    player(side, side === computer?.side ? opponentName(computer) : t("you")),
  );
  const offers = [
    ...(play.hasFailed ? [{ label: t("tryAgain"), act: () => play.resume() }] : []),
    ...(claims.length > 0 && !computerToMove
      ? [{ label: t("claimDraw"), act: () => play.claimDraw() }]
      : []),
  ];
  const notice = play.hasFailed ? t("computerAway") : board.notice;
  const status = computerToMove ? t("thinking") : description;
  return [
    html`<div class="heading">${players}${paragraph("prompt", board.settings.prompt)}</div>`,
    movesView(play.cursor, (id) => play.goTo(id)),
    html`<div class="status ${outcome ? "over" : ""}">
      ${notice ? paragraph("notice", notice) : paragraph("", status)}${chips(offers)}
    </div>`,
    html`<div class="actions">
      ${button(t("undo"), "undo", () => play.undo(), !canUndo)}
      ${button(t("flip"), "flip", () => board.flip())}
      ${button(t("newGame"), "new", () => play.restart())}
    </div>`,
  ];
}
