// The dialogs that share a game, a position, a puzzle or a friend's move.

/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Shared } from "../../services/links/sharing.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
import { html, nothing } from "lit-html";
import { readAddress } from "../../services/base/address.js";
import { writePlayLink } from "../../services/links/correspondence.js";
import { embeddedPuzzle, formsOf } from "../../services/links/sharing.js";
import { writePuzzleLink } from "../../services/sets/links.js";
import { today } from "../../services/storage/record.js";
import { download } from "../../ui/download.js";
import { clearReport, copyable, fault } from "./copyable.js";
import { gameEmbedPanel, puzzleEmbedPanel } from "./embed-panel.js";
import { linkWithQr, showLink } from "./link.js";
import { openPanels } from "./panels.js";
import { picturePanel } from "./picture-panel.js";
import { t } from "./words.js";

export { showLink };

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

/** @param {Awaited<ReturnType<typeof formsOf>>} forms */
function linksOfGame({ gameLink, positionLink, fen, pgn, review, puzzleAddress }) {
  const save = () => download(`malpan-${today()}.pgn`, [pgn, "\n"]);
  const note = t(review === "included" ? "withReview" : "withoutReview");
  return {
    content: [
      review === "none" ? nothing : html`<p class="muted">${note}</p>`,
      gameLink ? copyable(t("gameLink"), gameLink) : html`<p>${t("tooLongToLink")}</p>`,
      positionLink ? copyable(t("positionLink"), positionLink) : nothing,
      copyable("FEN", fen),
      copyable("PGN", pgn),
      fault(),
    ],
    buttons: [
      puzzleAddress ? html`<a class="plain" href=${puzzleAddress}>${t("asPuzzle")}</a>` : nothing,
      html`<button type="button" class="plain" @click=${save}>${t("downloadAs", { format: "PGN" })}</button>`,
    ],
  };
}

/**
 * @param {Pick<Context, "malpan" | "coach">} context
 * @param {Shared} shared
 */
export async function share(context, shared) {
  const forms = (await prepare(formsOf(context, shared)))?.result;
  if (!forms) return;
  openPanels(() => t("share"), {
    link: () => linksOfGame(forms),
    picture: picturePanel(forms.pictured),
    embed: gameEmbedPanel(forms.embedded),
  });
}

/**
 * @param {Pick<Context, "malpan" | "coach" | "ui">} context
 * @param {SetExercise} exercise
 * @param {{ isSecret?: boolean }} [options] Whether the sharer has yet to see the solution.
 */
export async function sharePuzzle({ malpan, coach, ui }, exercise, { isSecret = false } = {}) {
  const writing = coach.load().then(
    (loaded) => writePuzzleLink(loaded, exercise),
    () => undefined,
  );
  const prepared = await prepare(writing);
  if (!prepared) return;
  const link = prepared.result;
  if (link === undefined) return ui.warn(t("coachFailed"));
  const embedded = embeddedPuzzle(malpan, exercise);
  openPanels(() => t("sharePuzzle"), {
    link: () => ({ content: linkWithQr({ label: t("puzzleLink"), link }) }),
    ...(embedded && { embed: puzzleEmbedPanel(embedded, isSecret) }),
  });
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
