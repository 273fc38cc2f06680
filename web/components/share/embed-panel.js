/** @import { Embedded } from "../../services/links/embedding.js" */
/** @import { Panel } from "./panels.js" */
import { html, nothing } from "lit-html";
import { embedCode, frameAddress } from "../../services/links/embedding.js";
import { radioCards } from "../../ui/choices.js";
import { redraw } from "../../ui/redraw.js";
import { clearReport, copyable, fault } from "./copyable.js";
import { t } from "./words.js";

/** @param {Embedded} embedded */
function fields(embedded) {
  const [code, address] = [embedCode(embedded), frameAddress(embedded)];
  if (!code || !address) return html`<p>${t("embedNeedsSite")}</p>`;
  return html`${copyable(t("embedCode"), code)}<small>${t("embedCodeDetail")}</small>
    ${copyable(t("frameAddress"), address)}<small>${t("frameAddressDetail")}</small>${fault()}`;
}

/**
 * @param {{ game: Embedded, position: Embedded | null }} embedded
 * @returns {Panel}
 */
export function gameEmbedPanel({ game, position }) {
  let current = "game";
  /** @param {string} value */
  const onChoose = (value) => {
    current = value;
    clearReport();
  };
  return () => {
    const choice = radioCards({ name: "embedded", legend: t("whatToEmbed"), current, onChoose }, [
      ["game", t("game")],
      ["position", t("position")],
    ]);
    const chosen = (current === "position" && position) || game;
    return { content: [position ? choice : nothing, fields(chosen)] };
  };
}

/**
 * @param {Embedded} puzzle
 * @param {boolean} isSecret Whether the sharer has yet to see the solution, which both forms spell out.
 * @returns {Panel}
 */
export function puzzleEmbedPanel(puzzle, isSecret) {
  let isHidden = isSecret && embedCode(puzzle) !== null;
  /** @param {{ currentTarget: HTMLElement }} event */
  const reveal = ({ currentTarget: { parentElement } }) => {
    isHidden = false;
    redraw();
    queueMicrotask(() => parentElement?.querySelector("textarea")?.focus());
  };
  const warning = () =>
    html`<p>${t("embedHasSolution")}</p>
      <button type="button" class="plain" @click=${reveal}>${t("showEmbed")}</button>`;
  return () => ({ content: isHidden ? warning() : fields(puzzle) });
}
