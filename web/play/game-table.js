/** @import { Board } from "../board/board.js" */
/** @import { Side, Snapshot } from "../lib/malpan.js" */
/** @import { KeptGame } from "./kept-game.js" */
/** @import { Lookback } from "./lookback.js" */

import { seatOf } from "../base/sides.js";
import { t } from "../i18n/i18n.js";
import { openingOf } from "../openings/names.js";
import { setting } from "../storage/settings.js";
import { viewOf } from "../table/board-view.js";
import { showBrowsing } from "../table/browsing.js";
import { resultOf, showState } from "../table/game-state.js";
import { showPlayers } from "../table/players.js";
import { viewOfPosition } from "../table/tree-view.js";
import { showActions } from "./actions.js";

/**
 * What turns towards the side to move. It is nothing unless two people share the device.
 *
 * @param {Snapshot} snapshot
 */
export const turningOf = (snapshot) => (seatOf(snapshot) ? "none" : setting("turning"));

/**
 * @param {Snapshot} snapshot
 * @param {Side} side
 */
function nameOf(snapshot, side) {
  const { computer, friend } = snapshot;
  if (side === computer?.side) return t("malpanAt", { level: computer.level });
  if (side === friend) return t("friend");
  return side === seatOf(snapshot) ? t("you") : t(side);
}

/**
 * The board and the panel, at the move that the player is looking at.
 *
 * @param {object} table
 * @param {Board} table.board
 * @param {KeptGame} table.kept
 * @param {Lookback} table.lookback
 * @param {{ from: string, to: string } | null} table.premove
 * @param {Snapshot} snapshot
 * @param {boolean} animated
 */
export function showGame({ board, kept, lookback, premove }, snapshot, animated) {
  const { tree, id, isBehind } = lookback;
  const playing = snapshot.phase === "playing";
  const past = isBehind ? tree.position(id) : null;
  const upsideDown = playing && turningOf(snapshot) === "pieces" && snapshot.turn !== board.bottom;
  const view = past ? viewOfPosition(past, false) : { ...viewOf(kept.game), premove };
  board.show({ ...view, upsideDown }, animated);

  showPlayers(past ?? snapshot, {
    bottom: board.bottom,
    toMove: playing ? snapshot.turn : null,
    nameOf: (side) => nameOf(snapshot, side),
  });
  const elsewhere = kept.runningElsewhere && playing && snapshot.clock?.paused;
  const description = elsewhere ? t("inAnotherTab") : snapshot.description;
  showState({ ...snapshot, description }, resultOf(snapshot.outcome), openingOf(tree, id));
  showBrowsing({ atStart: id === 0, atEnd: !isBehind, behindPlay: isBehind && playing });
  showActions(snapshot);
  lookback.mark();
}
