/** @import { Context } from "../../services/context.js" */
/** @import { Exercise } from "../../services/storage/cards.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";
import { titleOf } from "../../services/storage/titles.js";

/**
 * The address of a card's move in its game's review, or null if the game is gone or has changed.
 * An older card, or a restored one, knows its game only by the title.
 *
 * @param {Pick<Context, "malpan" | "library">} context
 * @param {Exercise} card
 */
export async function addressOfSource({ malpan, library }, { gameId, game, fen, move }) {
  const entries = await library.list();
  const ids = [
    ...entries.filter(({ id }) => id === gameId),
    ...entries.filter((entry) => titleOf(entry) === game),
  ].map(({ id }) => id);
  for (const id of ids) {
    const record = await library.get(id);
    let ply = -1;
    catchEngineError(() => {
      if (!record) return;
      const played = new ReviewedGame({ malpan }, record);
      ply = played.line.moves.findIndex(
        (each, place) => each === move && played.tree.position(played.ids[place]).fen === fen,
      );
      played.dispose();
    });
    if (ply >= 0) return addressOf("review", { id, ply: ply + 1 });
  }
  return null;
}
