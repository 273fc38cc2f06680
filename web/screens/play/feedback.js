// What is written, spoken, sounded and shown of each thing that the engine does.

/** @import { Computer, Game } from "../../api/malpan.js" */
/** @import { Sound, Ui } from "../../services/context.js" */
/** @import { GameEvent } from "./command-runner.js" */
/** @import { Transcript } from "./transcript.js" */
import { OTHER_SIDE } from "../../services/base/sides.js";
import { opponentName } from "../../services/games/opponent.js";
import { describePieces } from "../../services/games/piece-list.js";
import { soundOfMove } from "../../services/games/position.js";
import { rulesName } from "../../services/games/result.js";
import { t } from "./words.js";

/** A button's or the computer's answer to these is on show nowhere else. */
const FOR_A_NOTICE = ["status", "hint-asked", "hinted", "draw-offered", "draw-declined"];

/** @param {GameEvent} event Whether the computer has moved, and it is the player's turn. */
export const isReply = ({ source, reply, after }) =>
  source === "computer" && reply.event === "moved" && !after.outcome;

/** @param {Computer} computer */
function describeSeats(computer) {
  const { side, level } = computer;
  const you = { side: OTHER_SIDE[side] };
  return level
    ? t("youPlay", { ...you, level })
    : t("youPlayAgainst", { ...you, name: opponentName(computer) });
}

/**
 * How the game has moved on, in words and as a sound. Null if it stands where it stood.
 *
 * @param {GameEvent} event
 * @returns {{ deeds: string[], sound: Sound } | null}
 */
export function newsOf({ reply: { event, message }, after }) {
  const { computer, warnings, lastMove } = after;
  switch (event) {
    case "started": {
      const sides = computer
        ? [describeSeats(computer), ...(after.rated ? [t("ratedUnless")] : [])]
        : [];
      const deeds = [t("started", { rules: rulesName(after) }), ...sides, ...warnings];
      return { deeds, sound: "start" };
    }
    case "moved":
      return { deeds: [lastMove?.description ?? message], sound: soundOfMove(after) };
    case "undone":
      return { deeds: [message], sound: "move" };
    case "resigned":
    case "draw-accepted":
    case "draw-claimed":
      return { deeds: [message], sound: "end" };
    case "ended":
      return { deeds: [], sound: "end" };
    default:
      return null;
  }
}

/** @param {GameEvent} event What the player should know or do next. */
function adviceAfter({ reply, after }) {
  const toSend = after.friend && (after.friendToMove || after.outcome);
  return [
    ...(reply.event === "started" ? after.warnings : []),
    ...(toSend ? [t("nowSendLink")] : []),
  ];
}

export class Feedback {
  #ui;
  #transcript;
  /** Whether the notice has scores, which the computer's move would make false. */
  #showsScores = false;

  /**
   * @param {Ui} ui
   * @param {Transcript} transcript
   */
  constructor(ui, transcript) {
    this.#ui = ui;
    this.#transcript = transcript;
  }

  /**
   * @param {GameEvent} event
   * @param {Game} game
   * @param {boolean} hasRemark The coach's words outlast a premove, and the computer's move even if it mates.
   */
  give(event, game, hasRemark) {
    const { line, reply, source, quiet, after } = event;
    const ui = this.#ui;
    const news = newsOf(event);
    const words = news ? [...news.deeds, after.description].join(" ") : reply.message;
    // A gesture's result is on the real board, so its entry has words in place of a text board.
    this.#transcript.record(line, source === "typed" || !news ? reply.text : words);

    const keepsNotice =
      !this.#showsScores && (isReply(event) || (hasRemark && (source === "computer" || news)));
    ui.clearNotice(keepsNotice ? "refusal" : undefined);
    this.#showsScores = reply.event === "status";
    if (quiet) return;

    if (source !== "typed" && FOR_A_NOTICE.includes(reply.event)) return ui.inform(words);
    // A text board cannot be listened to, so its pieces are listed in its place.
    ui.announce(reply.event === "board" ? describePieces(game.pieces()) : words);
    if (!news) return;
    ui.sound(after.outcome ? "end" : news.sound);
    const advice = adviceAfter(event);
    if (advice.length > 0) ui.inform(advice.join("\n"));
  }
}
