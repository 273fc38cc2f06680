/** @import { RepertoireController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { signsOf } from "../../services/games/glyphs.js";
import { numbered } from "../../services/games/line.js";
import { textOf } from "../../services/review/plain-words.js";
import { fieldValue } from "../../ui/dom.js";
import { percentOf } from "./percent.js";
import { t } from "./words.js";

/** @typedef {RepertoireController["facts"]["choices"][number]} Choice */

/** Replies that have no answer and are rarer than this are left to the explorer. */
const RAREST_LISTED = 0.02;

/** @type {(label: string, act: () => unknown, name?: string) => unknown} */
const chip = (label, act, name) =>
  html`<button type="button" class="chip" aria-label=${name ?? nothing} @click=${act}>${label}</button>`;

/** @type {(screen: RepertoireController, choice: Choice, detail: unknown) => unknown} */
function moveButton(screen, { move }, detail) {
  const { nags = [], comment = "" } = screen.repertoire.find(screen.facts.epd, move.uci) ?? {};
  return html`<button type="button" class="row" data-move=${move.uci} data-repeats @click=${() => screen.play(move.uci)}>
    <b>${numbered(move)}${signsOf(nags)}</b> ${detail} <span class="gloss">${comment}</span>
  </button>`;
}

/** @type {(screen: RepertoireController, choice: Choice, place: number) => unknown} */
function ownMove(screen, choice, place) {
  const { editor, checks, facts } = screen;
  const { move } = choice;
  const review = checks.reviewOf(facts.epd, move.uci);
  const names = { move: numbered(move) };
  const why = [review?.reason, review?.advice].flatMap((told) => (told ? textOf(told) : []));
  const flag =
    review?.judgement &&
    html`<p class="flag"><b data-judgement=${review.judgement}>${t(review.judgement)}</b> ${why.join(" ")}</p>`;
  const tools = html`<p class="chips">
    ${place > 0 ? chip(t("putFirst"), () => editor.putFirst(move), `${t("putFirst")}: ${names.move}`) : nothing}
    ${chip(t("keepOnly"), () => editor.keepOnly(move), `${t("keepOnly")}: ${names.move}`)}
  </p>`;
  const role = html`<span class="standing" data-standing=${place === 0 ? "answered" : "unanswered"}>${t(place === 0 ? "yourMove" : "secondChoice")}</span>`;
  return html`<li>${moveButton(screen, choice, role)}${flag}${facts.choices.length > 1 ? tools : nothing}</li>`;
}

/** @param {RepertoireController} screen */
function ownTurn(screen) {
  const { facts, adviser, editor } = screen;
  const { choices, moves, position } = facts;
  if (choices.length > 0) {
    const conflict = html`<p id="conflict" class="note warning">${t("conflict", { count: choices.length })}</p>`;
    return html`${choices.length > 1 ? conflict : nothing}
      <ul id="choices">${choices.map((choice, place) => ownMove(screen, choice, place))}</ul>`;
  }
  if (position.legalMoves.length === 0) return nothing;
  const move = adviser.suggestion;
  const offer =
    move &&
    chip(t("addSuggestion", { move: numbered(move) }), () => editor.add([...moves, move.uci]));
  return html`<p class="note">${t("noMoveYet")}</p><p id="suggestion" class="chips note">${offer}</p>`;
}

/** @param {RepertoireController} screen */
function theirTurn(screen) {
  const { repertoire, facts } = screen;
  const rows = facts.choices.flatMap((choice) => {
    const { move, share, next } = choice;
    const isListed = Boolean(repertoire.find(facts.epd, move.uci));
    const isAnswered = repertoire.movesAt(next).length > 0;
    if (!isListed && !isAnswered && Number(share) < RAREST_LISTED) return [];
    const state = isAnswered ? (isListed ? "answered" : "transposes") : "unanswered";
    const detail = html`<span class="odds">${share === null ? "" : percentOf(share)}</span>
      <span class="standing" data-standing=${state}>${t(state)}</span>`;
    return html`<li>${moveButton(screen, choice, detail)}</li>`;
  });
  if (rows.length > 0) return html`<ul id="choices">${rows}</ul>`;
  return facts.position.legalMoves.length > 0
    ? html`<p class="note">${t("noRepliesYet")}</p>`
    : nothing;
}

/** @param {RepertoireController} screen Of the last move. One before it is shown only if there is one. */
function commentView({ editor, facts }) {
  const [notes, played] = [editor.lastMove, facts.played.at(-1)];
  if (!notes || !played) return nothing;
  const fields = /** @type {const} */ (["commentBefore", "comment"]);
  return fields.map((field) => {
    if (field === "commentBefore" && notes[field] === undefined) return nothing;
    const label = t(field, { move: numbered(played) });
    return html`<div class="comment-field" data-text=${notes[field] ?? ""}><textarea
      id=${field}
      rows="2"
      aria-label=${label}
      placeholder=${label}
      .value=${live(notes[field] ?? "")}
      @input=${(/** @type {Event} */ event) => editor.type(field, fieldValue(event))}
    ></textarea></div>`;
  });
}

/**
 * @param {RepertoireController} screen
 * @param {() => void} chooseFile
 */
export function movesView(screen, chooseFile) {
  const { repertoire, facts, transfer } = screen;
  const welcome = html`<p class="note">${t("howToBuild")}</p>
    <p class="chips note">${chip(t("importPgn"), chooseFile)}${chip(t("fromGames"), () => transfer.takeFromGames())}</p>`;
  const isNew = repertoire.positions.length === 0 && facts.moves.length === 0;
  return [
    isNew ? welcome : nothing,
    facts.isOwnTurn ? (isNew ? nothing : ownTurn(screen)) : theirTurn(screen),
    commentView(screen),
  ];
}
