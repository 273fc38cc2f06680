/** @import { Game, Snapshot } from "../../api/malpan.js" */
/** @import { Sound } from "../../ui/sound.js" */

import { OTHER_SIDE } from "../../services/base/sides.js";
import { describePieces } from "../../services/games/piece-list.js";
import { t } from "../../services/i18n/catalogue.js";
import { soundOfMove } from "../../ui/sound.js";
import { rulesName } from "../../services/games/result.js";

/**
 * How a game has moved on, in words and as a sound. Null if it stands where it stood.
 *
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @param {string} reply What the engine printed. Its first line says what was done.
 * @param {boolean} byComputer
 * @returns {{ text: string, advice: string[], sound: Sound, started: boolean } | null}
 */
export function newsBetween(before, after, reply, byComputer) {
  const toSend = after.friend && (after.friendToMove || after.outcome);
  /** @type {(what: string[], sound: Sound, started?: boolean) => ReturnType<typeof newsBetween>} */
  const news = (what, sound, started = false) => ({
    text: [...what, after.description].join(" "),
    advice: [...(started ? after.warnings : []), ...(toSend ? [t("nowSendLink")] : [])],
    sound: after.outcome ? "end" : sound,
    started,
  });
  const deed = reply.split("\n", 1);

  if (after.gameNumber !== before.gameNumber) {
    const { computer } = after;
    const sides = computer
      ? [t("youPlay", { side: t(OTHER_SIDE[computer.side]), level: computer.level })]
      : [];
    const rules = t("started", { rules: rulesName(after) });
    return news([rules, ...sides, ...after.warnings], "start", true);
  }
  if (after.plies < before.plies) return news(deed, "move");
  if (after.plies > before.plies && after.lastMove) {
    return news([after.lastMove.description], soundOfMove(after));
  }
  return after.phase === before.phase ? null : news(byComputer ? deed : [], "end");
}

/**
 * A text board cannot be listened to, so its pieces are listed in its place.
 *
 * @param {string} reply
 * @param {Game} game
 */
export const spoken = (reply, game) =>
  reply.endsWith("\nabcdefgh") ? describePieces(game.pieces()) : reply;
