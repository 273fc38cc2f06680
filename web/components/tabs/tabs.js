import { html } from "lit-html";
import "./style.css";

/**
 * @template {string} Name
 * @param {object} parts
 * @param {string} parts.label
 * @param {string} [parts.id] It begins each element's id. Tabs in a dialog need their own.
 * @param {Partial<Record<Name, string>>} parts.names The label of each tab.
 * @param {Name} parts.current
 * @param {(name: Name) => void} parts.onChoose
 * @param {unknown} content The current tab's. It is a column that takes the room that is left.
 */
export function tabs({ label, id = "tab", names, current, onChoose }, content) {
  const order = /** @type {Name[]} */ (Object.keys(names));
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const step = (event) => {
    const here = order.indexOf(current);
    const to = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const place = (to + order.length) % order.length;
    onChoose(order[place]);
    event.currentTarget.querySelectorAll("button")[place].focus();
  };
  const buttons = order.map(
    (name) =>
      html`<button
        type="button"
        role="tab"
        id="${id}-${name}"
        aria-selected=${name === current}
        aria-controls="${id}-panel"
        tabindex=${name === current ? 0 : -1}
        @click=${() => onChoose(name)}
      >${names[name]}</button>`,
  );
  return html`<div class="tabs" role="tablist" aria-label=${label} @keydown=${step}>${buttons}</div>
    <div id="${id}-panel" class="tab-panel" role="tabpanel" aria-labelledby="${id}-${current}">
      ${content}
    </div>`;
}
