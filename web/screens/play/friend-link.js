/** @import { Key } from "../../services/i18n/catalogue.js" */
/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */

import { newId } from "../../services/base/digest.js";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { t } from "../../services/i18n/catalogue.js";
import { MalpanError } from "../../api/index.js";
import { closeDialog } from "../../ui/dialog.js";
import { inform, warn } from "../../ui/notice.js";
import { ask } from "../../ui/question.js";
import { friendGameId } from "../../services/storage/record.js";
import { copyOf } from "../../services/storage/titles.js";
import { LinkError, readLink } from "../../services/links/codec.js";
import { readPlayLink } from "../../services/links/correspondence.js";
import { reconcile } from "../../services/links/reconcile.js";
import { readTreeLink } from "../../services/links/tree-link.js";

/**
 * Opens whatever the address carries, and then takes it out, so that a reload does not do so again.
 *
 * @param {App} app
 */
export async function openLinkInAddress(app) {
  const fragment = location.hash.slice(1);
  // Facebook adds this one.
  if (fragment === "" || fragment === "_=_") return;
  await openLink(app, fragment);
  if (location.hash.slice(1) === fragment) {
    history.replaceState(null, "", location.href.split("#")[0]);
  }
}

/**
 * @param {App} app
 * @param {string} fragment
 */
export async function openLink(app, fragment) {
  closeDialog();
  try {
    const { kind, content } = await readLink(fragment);
    if (kind === "play") return await receiveMove(app, content);
    const { tree, bottom } = readTreeLink(app.malpan, kind, content);
    app.later.analysis.openTree(tree, { bottom });
  } catch (error) {
    if (error instanceof LinkError) warn(t(error.key));
    else if (error instanceof MalpanError) warn(t("linkInvalid", { reason: error.message }));
    else throw error;
  }
}

/**
 * @param {App} app
 * @param {Record<string, any>} content
 */
async function receiveMove(app, content) {
  const { link, side, sent } = readPlayLink(app.malpan, content);
  const [kept, senders] = await Promise.all(
    [side, OTHER_SIDE[side]].map((each) => app.library.get(friendGameId(link, each))),
  );
  if (kept) return continueGame(app, kept, sent);

  if (senders) {
    app.openRecord(senders);
    const answers = { other: t("playOtherSide", { side: t(side) }) };
    if (!(await ask(t("ownLink"), t("ownLinkDetail"), answers, t("stayInMyGame")))) return;
  }
  app.play.receive(sent, link, null);
  inform(t("friendInvites", { side: t(side) }));
}

/**
 * @param {App} app
 * @param {GameRecord} kept
 * @param {SavedGame} sent
 */
async function continueGame(app, kept, sent) {
  const { state, link } = kept;
  const opened = app.openRecord(kept);
  if (!opened) return;
  if (!state || !link) return warn(t("gameDamaged"));

  const { standing, game } = reconcile(state, sent);
  if (standing === "same") return inform(t("linkSame"));
  if (standing === "older") return warn(t("linkOlder"));
  if (standing === "reply" || standing === "crossed") {
    app.play.receive(game, link, kept);
    if (game.outcome?.reason === "agreement") inform(t("bothResigned"));
    else if (standing === "crossed") inform(t("linkCrossed"));
    return;
  }

  /** @type {[Key, Key]} */
  const [title, detail] =
    standing === "ahead" ? ["linkAhead", "linkAheadDetail"] : ["linkClash", "linkClashDetail"];
  if (!(await ask(t(title), t(detail), { follow: t("followLink") }, t("keepMine")))) return;
  if (standing === "contradiction") {
    await app.library.save({ record: copyOf(kept, newId()), base: "" });
  }
  app.play.receive(game, link, kept);
}
