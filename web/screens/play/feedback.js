/** @import { Game } from "../../api/malpan.js" */
/** @import { CommandBox } from "./command-box.js" */
/** @import { GameEvent } from "./controller.js" */

import { announce } from "../../ui/announcer.js";
import { hideRefusal, showNotice } from "../../ui/notice.js";
import { playSound } from "../../ui/sound.js";
import { newsBetween, spoken } from "./news.js";

/** @param {GameEvent} event Whether the computer has moved, and it is the player's turn. */
export const isReply = ({ source, before, after }) =>
  source === "computer" && after.plies > before.plies && !after.outcome;

/**
 * Writes, speaks and sounds what the engine has done.
 *
 * @param {GameEvent} event
 * @param {Game} game
 * @param {CommandBox} commands
 * @returns How the game has moved on, if it has.
 */
export function giveFeedback(event, game, commands) {
  const { line, reply, source, quiet, before, after } = event;
  const news = newsBetween(before, after, reply, source === "computer");
  // A gesture's result is on the real board, so its entry has words in place of a text board.
  commands.record(line, source === "typed" || !news ? reply : news.text);
  if (!quiet) announce(news?.text ?? spoken(reply, game));
  if (news && !quiet) playSound(news.sound);

  const inWords = source !== "typed" && after.clock?.paused === before.clock?.paused;
  if (isReply(event)) hideRefusal();
  else if (news) showNotice(news.advice);
  else showNotice(inWords ? reply.split("\n") : []);
  return news;
}
