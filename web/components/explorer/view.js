/** @import { ExplorerController } from "./controller.js" */
import { html } from "lit-html";

/**
 * @param {ExplorerController} _explorer
 * @param {{ opening: string, onPlay: (uci: string) => void }} host
 */
export const explorerView = (_explorer, { opening }) => html`<p>${opening}</p>`;
