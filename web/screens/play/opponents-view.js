// The choice of whom the computer plays like. It is fetched when it is first opened.

/** @import { Opponent } from "../../services/games/opponent.js" */
/** @import { PlayController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { face } from "../../components/face/face.js";
import { characterName, FULL_ENGINE, wordFor } from "../../services/games/opponent.js";
import { options, radioCards } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { fieldValue } from "../../ui/dom.js";
import { t } from "./opponents-words.js";
import "./opponents.css";

export { showRating } from "./rating-view.js";

const ODDS = /** @type {const} */ (["pawn", "knight", "rook", "queen"]);

/**
 * @param {Opponent} opponent
 * @param {boolean} isSuggested
 * @returns {[string, unknown]}
 */
function card(opponent, isSuggested) {
  const { character, rating } = opponent;
  return [
    wordFor(opponent),
    html`${face(opponent)} <b>${character ? characterName(character) : t("fullEngine")}</b>
      <small>${rating ?? t("beyondPeople")}</small>
      ${isSuggested ? html`<em>${t("suggested")}</em>` : nothing}`,
  ];
}

/** @param {Opponent} opponent */
function describe({ character, rating, level }) {
  if (character) return t("style", { name: character });
  if (rating) return t("anybody", { rating });
  return level === FULL_ENGINE ? t("fullEngineLine") : t("level", { level: Number(level) });
}

/** @param {PlayController} play */
function choices({ newGame, context, game }) {
  const characters = context.malpan.characters();
  const opponents = characters.map(({ name, rating }) => ({ character: name, rating }));
  const [lowest, highest] = [characters[0].rating, characters[characters.length - 1].rating];
  const chosen = newGame.planned?.computer ?? opponents[0];
  const rating = chosen.rating ?? highest;
  /** @param {string} computer */
  const onChoose = (computer) => newGame.choose({ computer });
  const odds = [["", t("noOdds")], ...ODDS.map((kind) => [kind, t("without", { kind })])];
  return html`<div class="opponents">
    ${radioCards(
      { name: "character", legend: t("characters"), current: wordFor(chosen), onChoose },
      [
        ...opponents.map((each) => card(each, each.character === game.rating.suggested?.character)),
        card({ level: FULL_ENGINE }, false),
      ],
    )}
    <p id="about-opponent" aria-live="polite">${describe(chosen)}</p>
    <div class="fields">
      <label>
        <span>${t("anyRating")} <b aria-hidden="true">${chosen.rating}</b></span>
        <input
          id="any-rating"
          type="range"
          min=${lowest}
          max=${highest}
          step="10"
          .value=${live(`${rating}`)}
          @input=${(/** @type {Event} */ event) => onChoose(fieldValue(event))}
        >
      </label>
      <label>
        ${t("odds")}
        <select
          id="odds"
          ?disabled=${newGame.fen !== null}
          @change=${(/** @type {Event} */ event) => newGame.choose({ odds: fieldValue(event) })}
        >${options(odds, newGame.choices.odds)}</select>
      </label>
    </div>
    <small>${t(newGame.planned?.rated ? "ratedUnless" : "unratedTerms")}</small>
  </div>`;
}

/** @param {PlayController} play */
export function chooseOpponent(play) {
  openDialog(() =>
    play.isChoosing ? { title: t("opponent"), content: choices(play), decline: t("done") } : null,
  );
  /** @type {HTMLElement | null} */ (document.querySelector(".opponents :checked"))?.focus();
}
