// A few words beside the board that stay until the next action.

/** @import { Offer } from "../services/context.js" */
import { html, nothing } from "lit-html";
import { t } from "../services/i18n/catalogue.js";
import { announce } from "./announcer.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";
import { playSound } from "./sound.js";

/** @typedef {{ text: string, tone: "plain" | "refusal", offer?: Offer }} Notice */

/** @type {Notice | null} */
let current = null;

/** @param {Notice} notice */
function show(notice) {
  current = notice;
  announce(notice.text);
  redraw();
}

/** @type {(text: string, offer?: Offer) => void} */
export const inform = (text, offer) => show({ text, tone: "plain", offer });

/**
 * @param {string} text
 * @param {Offer} [offer]
 */
export function warn(text, offer) {
  show({ text, tone: "refusal", offer });
  playSound("refusal");
}

/** @param {"refusal"} [only] */
export function clearNotice(only) {
  if (!current || (only && current.tone !== only)) return;
  current = null;
  redraw();
}

/** @param {() => string} text News that must not push another notice aside, nor a dialog hide. */
export function informWhenFree(text) {
  if (!current && !document.querySelector("dialog")) inform(text());
  else setTimeout(() => informWhenFree(text), 1000);
}

/** A browser may not ask again for a module that it has failed to get, so this offers a reload. */
export function warnOfMissingFile() {
  warn(t("fileMissing"), { label: t("reload"), act: () => location.reload() });
}

/** @param {string} text The engine's refusals put commands between backticks. */
const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/**
 * @param {Notice} notice
 * @param {{ id: string, role?: string, onDismiss: () => void, dismiss?: string }} options
 */
export function noticeBox({ text, tone, offer }, { id, role, onDismiss, dismiss = t("dismiss") }) {
  return html`<div id=${id} class="notice" role=${role ?? nothing} data-tone=${tone}>
    <p tabindex="0"><span>${tone === "refusal" ? withCode(text) : text}</span></p>
    ${offer && html`<button class="chip offer" @click=${() => offer.act()}>${offer.label}</button>`}
    <button class="quiet" aria-label=${dismiss} @click=${onDismiss}>${icon("close")}</button>
  </div>`;
}

export function notice() {
  if (!current) return nothing;
  const { offer } = current;
  const act = () => {
    clearNotice();
    offer?.act();
  };
  const shown = { ...current, offer: offer && { label: offer.label, act } };
  return noticeBox(shown, { id: "notice", onDismiss: () => clearNotice() });
}
