// A link to hand to someone: to copy, to send, or to scan.

import { html, nothing } from "lit-html";
import { qrRefusal } from "../../services/links/qr.js";
import { openDialog, openModal } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { qrCode, qrPng } from "../qr/qr.js";
import { clearReport, copyable, fault, report } from "./copyable.js";
import { t } from "./words.js";

const ENLARGE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** @param {string} url */
function sendButton(url) {
  // Safari has `share` on a page opened from disk too, but will not send a file's address.
  if (!navigator.canShare?.({ url })) return nothing;
  const send = async () => {
    clearReport();
    try {
      await navigator.share({ url });
    } catch (error) {
      // That is the player's closing the sheet.
      if (Object(error).name !== "AbortError") report(url, "sendFailed");
    }
  };
  return html`<button type="button" class="primary" @click=${send}>${t("sendWith")}</button>`;
}

/** @type {(link: string, label: string) => void} */
function enlarge(link, label) {
  openModal("qr-enlarged", (close, dialog) => {
    dialog.setAttribute("aria-label", label);
    return html`${qrCode(link, label)}
      <button type="button" class="plain" @click=${() => close()}>${t("close")}</button>`;
  });
}

/** @type {(link: string, what: string) => unknown} */
function scannable(link, what) {
  const refusal = qrRefusal(link);
  if (refusal) return html`<p class="muted">${t(refusal)}</p>`;
  const label = t("qrOf", { what });
  const save = () =>
    qrPng(link).then(
      (png) => download("malpan-qr.png", [png]),
      () => report(link, "pictureFailed"),
    );
  return html`<div class="scannable">
    ${qrCode(link, label)}
    <div>
      <button type="button" class="plain" aria-label=${t("enlargeQr")} @click=${() => enlarge(link, label)}>
        ${icon(ENLARGE)}${t("enlarge")}
      </button>
      <button type="button" class="plain" aria-label=${t("downloadQr")} @click=${save}>
        ${icon("export")}${t("download")}
      </button>
    </div>
  </div>`;
}

/**
 * The link to copy, "Send with…" where the browser can, and the QR code.
 *
 * @param {object} parts
 * @param {string} parts.label
 * @param {string | null} parts.link Null if it would be too long.
 * @param {string} [parts.tooLong] What is then said in its place.
 */
export function linkWithQr({ label, link, tooLong = t("tooLong") }) {
  if (link === null) return html`<p>${tooLong}</p>`;
  return html`<div class="shared-link">
    ${copyable(label, link)}${sendButton(link)}${fault(link)}${scannable(link, label)}
  </div>`;
}

/**
 * The same as a dialog. Its words are functions, so that they follow the language.
 *
 * @param {object} parts
 * @param {() => string} parts.title
 * @param {() => string} [parts.text]
 * @param {() => string} parts.label
 * @param {string | null} parts.link
 * @param {() => string} [parts.tooLong]
 * @param {() => unknown} [parts.buttons] They stand before Close.
 */
export function showLink({ title, text, label, link, tooLong, buttons }) {
  clearReport();
  return openDialog(() => ({
    title: title(),
    text: text?.(),
    content: linkWithQr({ label: label(), link, tooLong: tooLong?.() }),
    buttons: buttons?.(),
  }));
}
