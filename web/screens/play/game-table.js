/** @import { Board } from "../../components/board/board.js" */
/** @import { Side, Snapshot } from "../../api/malpan.js" */
/** @import { GameSession } from "./game-session.js" */
/** @import { Lookback } from "./lookback.js" */

import { seatOf } from "../../services/base/sides.js";
import { t } from "../../services/i18n/catalogue.js";
import { openingOf } from "../../services/openings/names.js";
import { setting } from "../../services/storage/settings.js";
import { viewOf } from "../../components/table/board-view.js";
import { showBrowsing } from "../../components/table/browsing.js";
import { resultOf, showState } from "../../services/games/result.js";
import { showPlayers } from "../../components/table/players.js";
import { viewOfPosition } from "../../services/games/position.js";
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
 * @param {GameSession} table.kept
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
