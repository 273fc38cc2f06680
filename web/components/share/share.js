/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Shared } from "../../services/links/sharing.js" */
import { html, nothing } from "lit-html";
import { readAddress } from "../../services/base/address.js";
import { writePlayLink } from "../../services/links/correspondence.js";
import { formsOf } from "../../services/links/sharing.js";
import { today } from "../../services/storage/record.js";
import { announce } from "../../ui/announcer.js";
import { openDialog } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { t } from "./words.js";
import "./style.css";

/** What became of the last press in the dialog, of which there is one at a time. */
let news = { copied: "", fault: "" };
let latest = 0;

/** @param {Partial<typeof news>} next */
function report(next) {
  news = { copied: "", fault: "", ...next };
  redraw();
}

/**
 * @template Result
 * @param {Promise<Result>} writing
 * @returns {Promise<{ result: Result } | null>} Null if the player has asked again, or left.
 */
async function prepare(writing) {
  const screenNow = () => readAddress(location.hash)?.screen ?? "play";
  const [turn, screen] = [++latest, screenNow()];
  const result = await writing;
  if (turn !== latest || screen !== screenNow()) return null;
  report({});
  return { result };
}

/**
 * Text to take away. Where the clipboard is out of reach, it is left selected.
 *
 * @param {string} label
 * @param {string | null} text Null for a link that would be too long.
 */
function copyable(label, text) {
  if (text === null) return html`<p>${t("tooLongToLink")}</p>`;
  /** @param {{ currentTarget: HTMLElement }} event */
  const copy = async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
      report({ copied: label });
      announce(t("copied"));
    } catch {
      currentTarget.parentElement?.querySelector("textarea")?.focus();
      report({ fault: t("copyByHand") });
    }
  };
  /** @param {{ target: HTMLTextAreaElement }} event */
  const select = ({ target }) => {
    target.select();
    target.scrollTo(0, 0);
  };
  return html`<div class="copyable">
    <label>${label}<textarea readonly rows="1" wrap="off" .value=${text} @focus=${select}></textarea></label>
    <button type="button" class="plain" aria-label=${t("copyThis", { what: label })} @click=${copy}>
      ${news.copied === label ? [icon("tick"), t("copied")] : t("copy")}
    </button>
  </div>`;
}

const fault = () => html`<p class="fault" role="alert">${news.fault}</p>`;

/**
 * @param {Pick<Context, "malpan" | "coach">} context
 * @param {Shared} shared
 */
export async function share(context, shared) {
  const prepared = await prepare(formsOf(context, shared));
  if (!prepared) return;
  const { gameLink, positionLink, fen, pgn, review } = prepared.result;
  const save = () => download(`malpan-${today()}.pgn`, [pgn, "\n"]);
  openDialog(() => ({
    title: t("share"),
    text: review === "none" ? "" : t(review === "included" ? "withReview" : "withoutReview"),
    content: [
      copyable(t("gameLink"), gameLink),
      positionLink ? copyable(t("positionLink"), positionLink) : nothing,
      copyable("FEN", fen),
      copyable("PGN", pgn),
      fault(),
    ],
    buttons: html`<button type="button" class="plain" @click=${save}>${t("downloadPgn")}</button>`,
  }));
}

/** @param {string} url */
async function send(url) {
  report({});
  try {
    await navigator.share({ url });
  } catch (error) {
    // That is the player's closing the sheet.
    if (Object(error).name !== "AbortError") report({ fault: t("sendFailed") });
  }
}

/**
 * @param {string} link The game's name in links.
 * @param {SavedGame} saved
 */
export async function sendToFriend(link, saved) {
  const prepared = await prepare(writePlayLink(link, saved));
  if (!prepared) return;
  const url = prepared.result;
  // Safari has `share` on a page opened from disk too, but will not send a file's address.
  const canSend = url && navigator.canShare?.({ url });
  openDialog(() => ({
    title: t("sendLink"),
    text: t("sendLinkDetail"),
    content: [copyable(t("friendLink"), url), fault()],
    buttons: canSend
      ? html`<button type="button" class="primary" @click=${() => send(url)}>${t("sendWith")}</button>`
      : nothing,
  }));
}
