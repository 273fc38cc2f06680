/** @import { Malpan, SavedGame, Side, Tree } from "../../api/malpan.js" */
import { t } from "../../services/i18n/catalogue.js";
import { writeLink } from "../../services/links/codec.js";
import { writePlayLink } from "../../services/links/correspondence.js";
import { today } from "../../services/storage/record.js";
import { announce } from "../../ui/announcer.js";
import { openDialog } from "../../ui/dialog.js";
import { button, element } from "../../ui/dom.js";
import { download } from "../../ui/download.js";

/**
 * Text to take away. Where the clipboard is out of reach, it is left selected.
 *
 * @param {string} label
 * @param {string | null} text Null for a link that would be too long.
 */
function copyable(label, text) {
  if (text === null) return element("p", {}, t("tooLongToLink"));
  const field = element("textarea", { readonly: "", rows: "1", wrap: "off" }, text);
  field.addEventListener("focus", () => field.select());
  const copy = button("plain", t("copy"), async () => {
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (done) copy.textContent = t("copied");
    else field.focus();
    announce(t(done ? "copied" : "copyByHand"));
  });
  copy.setAttribute("aria-label", t("copyThis", { what: label }));
  return element("div", { class: "copyable" }, element("label", {}, label, field), copy);
}

/**
 * @param {Malpan} malpan
 * @param {Tree} tree It is read at once.
 * @param {number} id The node on show.
 * @param {Side} bottom
 */
export async function share(malpan, tree, id, bottom) {
  const pgn = tree.pgn();
  const { rules, fen } = tree.position(id);
  const [game, position] = await Promise.all([
    writeLink("game", { pgn, bottom }),
    writeLink("position", { rules, fen, bottom }),
  ]);
  openDialog({
    title: t("share"),
    content: [
      copyable(t("gameLink"), game),
      // Nothing can start from where a king has been captured.
      ...(malpan.setUp({ rules, fen }).playable ? [copyable(t("positionLink"), position)] : []),
      copyable("FEN", fen),
      copyable("PGN", pgn),
    ],
    buttons: [
      button("plain", t("downloadPgn"), () => download(`malpan-${today()}.pgn`, [pgn, "\n"])),
    ],
    decline: t("close"),
  });
}

/**
 * @param {string} link The game's name in links.
 * @param {SavedGame} saved
 */
export async function sendToFriend(link, saved) {
  const url = await writePlayLink(link, saved);
  const canSend = url && "share" in navigator;
  // The promise is also rejected when the player closes the sheet.
  const send = () => navigator.share({ url: url ?? "" }).catch(() => {});
  openDialog({
    title: t("sendLink"),
    text: t("sendLinkDetail"),
    content: [copyable(t("friendLink"), url)],
    buttons: canSend ? [button("primary", t("sendWith"), send)] : [],
    decline: t("close"),
  });
}
