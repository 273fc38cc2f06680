// A dialog with a tab for each way of sharing.

import { html } from "lit-html";
import { openDialog } from "../../ui/dialog.js";
import { tabs } from "../tabs/tabs.js";
import { clearReport } from "./copyable.js";
import { t } from "./words.js";

/**
 * @typedef {"link" | "picture" | "embed"} PanelName
 * @typedef {() => { content: unknown, buttons?: unknown }} Panel It is read at every redraw.
 */

/**
 * @param {() => string} title
 * @param {Partial<Record<PanelName, Panel>>} panels
 */
export function openPanels(title, panels) {
  const order = /** @type {PanelName[]} */ (Object.keys(panels));
  let [current] = order;
  /** @param {PanelName} name */
  const onChoose = (name) => {
    current = name;
    clearReport();
  };
  return openDialog(() => {
    const { content, buttons } = /** @type {Panel} */ (panels[current])();
    const names = Object.fromEntries(order.map((name) => [name, t(name)]));
    const tabbed = tabs({ id: "share", label: title(), names, current, onChoose }, content);
    return {
      title: title(),
      content: order.length > 1 ? html`<div class="share-panels">${tabbed}</div>` : content,
      buttons,
    };
  });
}
