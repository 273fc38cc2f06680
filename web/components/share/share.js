/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Shared } from "../../services/links/sharing.js" */
import { html, nothing } from "lit-html";
import { readAddress } from "../../services/base/address.js";
import { writePlayLink } from "../../services/links/correspondence.js";
import { formsOf } from "../../services/links/sharing.js";
import { today } from "../../services/storage/record.js";
import { openDialog } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { clearReport, copyable, fault } from "./copyable.js";
import { showLink } from "./link.js";
import { t } from "./words.js";

export { linkWithQr, showLink } from "./link.js";

let latest = 0;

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
  clearReport();
  return { result };
}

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
      gameLink ? copyable(t("gameLink"), gameLink) : html`<p>${t("tooLongToLink")}</p>`,
      positionLink ? copyable(t("positionLink"), positionLink) : nothing,
      copyable("FEN", fen),
      copyable("PGN", pgn),
      fault(),
    ],
    buttons: html`<button type="button" class="plain" @click=${save}>${t("downloadPgn")}</button>`,
  }));
}

/**
 * @param {string} link The game's name in links.
 * @param {SavedGame} saved
 */
export async function sendToFriend(link, saved) {
  const prepared = await prepare(writePlayLink(link, saved));
  if (!prepared) return;
  showLink({
    title: () => t("sendLink"),
    text: () => t("sendLinkDetail"),
    label: () => t("friendLink"),
    link: prepared.result,
    tooLong: () => t("tooLongToLink"),
  });
}
