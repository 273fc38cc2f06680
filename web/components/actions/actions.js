// Buttons as data, in a bar or in a menu.

/** @import { Icon } from "../../ui/icons.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../services/i18n/catalogue.js";
import { openModal } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import "./style.css";
import "./menu.css";

/**
 * @typedef {object} Action
 * @property {string} id Its element's, which also keeps the focus on it as its neighbours change.
 * @property {string} label
 * @property {Icon} icon
 * @property {() => unknown} act
 * @property {boolean} [disabled]
 * @property {boolean} [pressed] For a switch.
 * @property {"primary" | "offered"} [tone]
 * @property {boolean} [repeats] Whether a double press is meant as two.
 *
 * @typedef {(Action | false | null | undefined)[]} Actions
 */

/**
 * @param {string} id
 * @param {string} label
 * @param {Icon} icon
 * @param {Action["act"]} act
 * @param {Partial<Action>} [more]
 * @returns {Action}
 */
export const action = (id, label, icon, act, more) => ({ id, label, icon, act, ...more });

/**
 * @param {Action} action
 * @param {{ bare?: boolean, before?: () => void }} [options] A bare one shows only its icon.
 */
export function actionButton(
  { id, label, icon: picture, act, disabled, pressed, tone, repeats },
  { bare = false, before } = {},
) {
  const press = () => {
    before?.();
    act();
  };
  return html`<button
    type="button"
    id=${id}
    class="action ${tone}"
    title=${bare ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    ?data-repeats=${repeats}
    @click=${press}
  >
    ${icon(picture)}<span class=${bare ? "unseen" : nothing}>${label}</span>
  </button>`;
}

/** @type {(actions: Actions, before?: () => void) => unknown} */
const buttons = (actions, before) =>
  repeat(
    /** @type {Action[]} */ (actions.filter(Boolean)),
    ({ id }) => id,
    (each) => actionButton(each, { before }),
  );

/** In pixels, between a menu and its button. */
const GAP = 4;

/** @param {HTMLButtonElement & { actions?: Actions[] }} opener Its lists: the screen's, and the position's. */
function openMenu(opener) {
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const step = ({ key, currentTarget, target }) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    const items = /** @type {HTMLElement[]} */ ([...currentTarget.querySelectorAll(":enabled")]);
    const here = items.indexOf(/** @type {HTMLElement} */ (target));
    if (by) items.at((here + by) % items.length)?.focus();
  };
  const { top, bottom, right } = opener.getBoundingClientRect();
  const opensUp = top > innerHeight / 2;
  const place = `--right: ${innerWidth - right}px; --away: ${GAP + (opensUp ? innerHeight - top : bottom)}px`;

  openModal(`menu card ${opensUp ? "up" : "down"}`, (close, dialog) => {
    if (!opener.isConnected) return null;
    dialog.style.cssText = place;
    dialog.ariaLabel = opener.title || opener.textContent;
    dialog.onclick = ({ target }) => target === dialog && close();
    const [own, ofPosition] = (opener.actions ?? []).map((list) => buttons(list, close));
    return html`<div @keydown=${step}><div>${own}</div><div class="of-position">${ofPosition}</div></div>`;
  });
}

/**
 * @param {Actions} actions
 * @param {{ label?: string, bare?: boolean, position?: Action[] }} [options] `position` is from `positionActions`.
 */
export function menuButton(actions, { label = t("more"), bare = false, position = [] } = {}) {
  /** @param {Event & { currentTarget: HTMLButtonElement }} event */
  const open = ({ currentTarget }) => openMenu(currentTarget);
  return html`<button
    type="button"
    class="action"
    aria-haspopup="dialog"
    title=${bare ? label : nothing}
    .actions=${[actions, position]}
    @click=${open}
  >
    ${icon("more")}<span class=${bare ? "unseen" : nothing}>${label}</span>
  </button>`;
}

/**
 * @param {Actions} actions
 * @param {Actions} [more] These go into a menu.
 * @param {Action[]} [position] So do these, from `positionActions`.
 */
export function actionBar(actions, more = [], position) {
  return html`<div class="actions">
    ${buttons(actions)}${position || more.some(Boolean) ? menuButton(more, { position }) : nothing}
  </div>`;
}

/** @param {Action[]} position A row of browsing buttons with room to spare repeats Flip. */
export const flipButton = ([flip]) =>
  actionButton({ ...flip, id: "flip-board", repeats: true }, { bare: true });
