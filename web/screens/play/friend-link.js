// What comes of opening a friend's link.

import { newId } from "../../services/base/digest.js";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { describeArrival } from "../../services/games/position.js";
import { catalogue } from "../../services/i18n/catalogue.js";
import { readPlayLink } from "../../services/links/correspondence.js";
import { reconcile } from "../../services/links/reconcile.js";
import { describeRefusal } from "../../services/links/refusal.js";
/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { Question } from "../../services/context.js" */
/** @import { Words } from "../../services/i18n/catalogue.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { PlayController } from "./controller.js" */
import { describeTrouble, orFailure, StorageError } from "../../services/storage/failure.js";
import { friendGameId } from "../../services/storage/record.js";
import { copyOf } from "../../services/storage/titles.js";

/** @type {Words<typeof import("../../../locales/en/play-friend.json")>} */
const t = catalogue("play-friend");

/**
 * It does not wait for the answer to a question.
 *
 * @param {PlayController} play
 * @param {Record<string, any>} content
 */
export async function receiveLink(play, content) {
  const { malpan, library, ui } = play.context;
  const read = readOrWarn(play, () => readPlayLink(malpan, content));
  if (!read) return;
  const { link, side, sent } = read;
  const ids = [side, OTHER_SIDE[side]].map((each) => friendGameId(link, each));
  const records = await orFailure(Promise.all(ids.map((id) => library.get(id))));
  if (records instanceof StorageError) return ui.warn(describeTrouble(records.trouble));
  const [kept, senders] = records;
  if (kept) return continueGame(play, kept, sent);

  const begin = () => {
    take(play, sent, link, null);
    ui.inform(t("friendInvites", { side }));
  };
  if (!senders) return begin();
  play.open(senders);
  const answers = { other: t("playOtherSide", { side }) };
  const words = { title: t("ownLink"), text: t("ownLinkDetail"), decline: t("stayInMyGame") };
  askThen(play, { ...words, answers }, begin);
}

/**
 * @template Result
 * @param {PlayController} play
 * @param {() => Result} read
 */
function readOrWarn({ context: { ui } }, read) {
  try {
    return read();
  } catch (error) {
    ui.warn(describeRefusal(error));
    return null;
  }
}

/**
 * @param {PlayController} play
 * @param {Question} question It is about the game as it stands, and goes if another tab changes that.
 * @param {() => unknown} act
 */
async function askThen({ context, game }, question, act) {
  const standing = () => [game.session.id, game.snapshot.fen, game.snapshot.phase].join();
  const asked = standing();
  if (await context.ui.ask(() => (standing() === asked ? question : null))) await act();
}

/**
 * @param {PlayController} play
 * @param {SavedGame} state
 * @param {string} link
 * @param {GameRecord | null} record
 */
function take({ context, game }, state, link, record) {
  game.session.receive(state, link, record);
  game.takeUp({ seated: true });
  context.ui.inform(describeArrival(game.snapshot));
}

/**
 * @param {PlayController} play
 * @param {GameRecord} kept
 * @param {SavedGame} sent
 */
function continueGame(play, kept, sent) {
  const { library, ui } = play.context;
  const { state, link } = kept;
  if (!state || !link) return ui.warn(t("gameDamaged"));
  if (!play.open(kept)) return;

  const { standing, game } = reconcile(state, sent);
  if (standing === "same") return ui.inform(t("linkSame"));
  if (standing === "older") return ui.warn(t("linkOlder"));
  if (standing === "reply" || standing === "crossed") {
    take(play, game, link, kept);
    if (game.outcome?.reason === "agreement") ui.inform(t("bothResigned"));
    else if (standing === "crossed") ui.inform(t("linkCrossed"));
    return;
  }

  const title = standing === "ahead" ? "linkAhead" : "linkClash";
  const words = { title: t(title), text: t(`${title}Detail`), decline: t("keepMine") };
  askThen(play, { ...words, answers: { follow: t("followLink") } }, async () => {
    if (standing === "contradiction")
      await library.save({ record: copyOf(kept, newId()), base: "" });
    take(play, game, link, kept);
  });
}
