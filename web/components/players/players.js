/** @import { BoardState, Side } from "../../api/malpan.js" */
import { html, nothing } from "lit-html";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { clockFace, LOW_TIME } from "../../services/games/clock.js";
import { t } from "../../services/i18n/catalogue.js";
import { piecePicture } from "../board/piece-picture.js";
import "./style.css";

/**
 * @typedef {object} Seating
 * @property {BoardState} state
 * @property {Side} bottom
 * @property {Side | null} toMove
 * @property {(side: Side) => string} nameOf
 * @property {(side: Side) => unknown} [faceOf]
 * @property {Record<Side, number | null> | null} [times] In milliseconds.
 * @property {Side | null} [running]
 * @property {(side: Side) => unknown} [aside] What stands at the strip's end.
 */

/**
 * @param {BoardState} state
 * @param {Side} side
 */
function capturedBy({ captured }, side) {
  const kinds = captured[side];
  if (kinds.length === 0) return nothing;
  const label = t("captured", { pieces: kinds.map((kind) => t(kind)).join(", ") });
  const pictures = kinds.map(
    (kind) => html`<span>${piecePicture({ side: OTHER_SIDE[side], kind })}</span>`,
  );
  return html`<span class="captured" role="img" aria-label=${label}>${pictures}</span>`;
}

/**
 * King Capture has its own score. Other games show the lead in material.
 *
 * @param {BoardState} state
 * @param {Side} side
 */
function standingOf({ rules, score, leader, material }, side) {
  if (rules === "king-capture") {
    return html`<span class="score ${leader === side ? "leading" : ""}">
      <small>${t("score")}</small> <b>${score[side]}</b>
    </span>`;
  }
  const lead = material[side] - material[OTHER_SIDE[side]];
  if (lead <= 0) return nothing;
  return html`<span class="lead" role="img" aria-label=${t("materialLead", { lead })}>+${lead}</span>`;
}

/**
 * @param {Seating} seating
 * @param {Side} side
 */
function clockOf({ times, running }, side) {
  const time = times?.[side] ?? null;
  if (time === null) return nothing;
  return html`<span
    class="clock ${side === running ? "running" : ""} ${time < LOW_TIME ? "low" : ""}"
    role="timer"
    aria-label=${t("clockOf", { side })}
  >${clockFace(time)}</span>`;
}

/**
 * The strips on either side of the board.
 *
 * @param {Seating} seating
 */
export function players(seating) {
  const { state, bottom, toMove, nameOf, faceOf, aside } = seating;
  /** @type {(id: string, side: Side) => unknown} */
  const strip = (id, side) =>
    html`<div id=${id} class="player ${side === toMove ? "to-move" : ""}" data-side=${side}>
      ${faceOf?.(side)}<span class="name">${nameOf(side)}</span>
      <span class="unseen">${side === toMove ? t("toMove") : ""}</span>
      <span class="standing">${capturedBy(state, side)}${standingOf(state, side)}</span>
      ${clockOf(seating, side)}${aside?.(side)}
    </div>`;
  return { far: strip("far-player", OTHER_SIDE[bottom]), near: strip("near-player", bottom) };
}
