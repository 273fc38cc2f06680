/** @import { Snapshot } from "../lib/malpan.js" */
/** @import { Sound } from "../shell/sound.js" */
import { t } from "../i18n/i18n.js";
import { rulesName } from "./game-state.js";

/**
 * What a command changed, in words and as a sound. Null if it changed nothing.
 *
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @returns {{ text: string, sound: Sound, started: boolean } | null}
 */
export function newsBetween(before, after) {
  if (JSON.stringify(before) === JSON.stringify(after)) return null;
  /** @type {(what: string[], sound: Sound, started?: boolean) => ReturnType<typeof newsBetween>} */
  const news = (what, sound, started = false) => ({
    text: [...what, after.description].join(" "),
    sound: after.outcome ? "end" : sound,
    started,
  });

  if (after.gameNumber !== before.gameNumber) {
    return news([t("started", { rules: rulesName(after) }), ...after.warnings], "start", true);
  }
  if (after.plies < before.plies && before.lastMove) {
    return news([t("tookBack", { move: before.lastMove.san })], "move");
  }
  if (after.plies > before.plies && after.lastMove) {
    const plain = after.lastMove.captured ? "capture" : "move";
    return news([after.lastMove.description], after.check ? "check" : plain);
  }
  return news([], "end");
}
