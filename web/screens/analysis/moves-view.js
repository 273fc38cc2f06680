/** @import { AnalysisController } from "./controller.js" */
/** @import { Outline } from "./outline.js" */
import { html } from "lit-html";
import { SET_UP } from "../../components/actions/position-actions.js";
import { moveFrame } from "../../components/moves/move-list.js";
import { addressOf } from "../../services/base/address.js";
import { icon } from "../../ui/icons.js";
import { askForText, ICONS } from "./actions-view.js";
import { VariationList } from "./variations-view.js";
import { t } from "./words.js";

/** @type {WeakMap<Outline, VariationList>} */
const lists = new WeakMap();

/** @param {AnalysisController} screen */
function listOf(screen) {
  const list = new VariationList(screen.outline, screen.folds);
  list.element.addEventListener("click", ({ target }) => {
    const first = /** @type {HTMLElement} */ (target).dataset.fold;
    if (!first) return;
    // The button is about to be drawn anew, and the keys should stay with the list.
    list.element.parentElement?.focus({ preventScroll: true });
    screen.toggleFold(Number(first));
  });
  return list;
}

/** @param {AnalysisController} screen */
function waysToBegin(screen) {
  return html`<div id="ways-to-begin" class="ways">
    <h2>${t("emptyHeading")}</h2>
    <p class="muted">${t("emptyText")}</p>
    <div>
      <a class="plain" href=${screen.exits.setUpAddress}>${icon(SET_UP)}${t("setUpPosition")}</a>
      <button type="button" class="plain" @click=${() => askForText(screen)}>
        ${icon(ICONS.paste)}${t("pasteGame")}
      </button>
      <a class="plain" href=${addressOf("library")}>${icon("games")}${t("openMyGames")}</a>
    </div>
  </div>`;
}

/**
 * To be called at every redraw, on show or not, since the list follows which comment is in the box.
 *
 * @param {AnalysisController} screen
 */
export function movesView(screen) {
  const { outline, study, tab, editor } = screen;
  const list = lists.get(outline) ?? listOf(screen);
  lists.set(outline, list);
  const within = list.show(study.id, tab === "notes" ? editor.field : null);
  const { children, comment } = outline.node(0);
  const isEmpty = children.length === 0 && (comment === "" || tab === "notes");
  if (isEmpty && tab !== "notes") return waysToBegin(screen);
  const onChoose = (/** @type {number} */ id) => screen.browse(id);
  return moveFrame({ current: study.id, within, onChoose }, isEmpty ? null : list.element);
}
