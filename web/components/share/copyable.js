// Text to take away, and what became of the last attempt to.

import { html } from "lit-html";
import { announce } from "../../ui/announcer.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { t } from "./words.js";
import "./style.css";

/** @typedef {"copied" | "copyByHand" | "sendFailed" | "pictureFailed"} Outcome */

/** @type {{ subject: string, outcome: Outcome } | null} */
let news = null;

/**
 * @param {string} subject The text that was to be copied, sent or drawn.
 * @param {Outcome} outcome
 */
export function report(subject, outcome) {
  news = { subject, outcome };
  redraw();
}

export function clearReport() {
  news = null;
  redraw();
}

/** @param {string} [subject] If it is given, what went wrong with any other is not shown. */
export function fault(subject = news?.subject) {
  const outcome = news?.subject === subject ? news?.outcome : undefined;
  return html`<p class="fault" role="alert">${outcome && outcome !== "copied" ? t(outcome) : ""}</p>`;
}

/**
 * Where the clipboard is out of reach, the text is left selected.
 *
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text) {
  /** @param {{ currentTarget: HTMLElement }} event */
  const copy = async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
      report(text, "copied");
      announce(t("copied"));
    } catch {
      currentTarget.parentElement?.querySelector("textarea")?.focus();
      report(text, "copyByHand");
    }
  };
  /** @param {{ target: HTMLTextAreaElement }} event */
  const select = ({ target }) => {
    target.select();
    target.scrollTo(0, 0);
  };
  const isCopied = news?.subject === text && news.outcome === "copied";
  return html`<div class="copyable">
    <label>${label}<textarea readonly rows="1" wrap="off" .value=${text} @focus=${select}></textarea></label>
    <button type="button" class="plain" aria-label=${t("copyThis", { what: label })} @click=${copy}>
      ${isCopied ? [icon("tick"), t("copied")] : t("copy")}
    </button>
  </div>`;
}
