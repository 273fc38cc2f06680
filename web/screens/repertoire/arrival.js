// The line that an address asks for.

/** @import { Tree } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { mainMovesOf } from "../../services/games/line.js";
import { recordAt } from "../../services/games/record-address.js";
import { loadOpenings, openingOf } from "../../services/openings/names.js";
import { playedOf } from "./cursor.js";

/** @param {string} name "B12 Caro-Kann Defense: Advance Variation" */
const familyOf = (name) => name.replace(/^[A-E]\d\d /, "").split(":")[0];

/** @param {Tree} tree Its moves up to where it first is the opening that it is known as. */
function movesToOpening(tree) {
  const family = familyOf(openingOf(tree, tree.summary().end));
  const ply = tree.mainLine().findIndex((id) => familyOf(openingOf(tree, id)) === family);
  return family ? mainMovesOf(tree).slice(0, ply + 1) : [];
}

/**
 * @param {Context} context
 * @param {Address["query"]} query
 * @returns {Promise<string[] | string | null>} Or why it cannot be had. Null if it asks for none.
 */
export async function lineAskedFor({ malpan, library }, { moves, add, answer, opening }) {
  const [record] = await Promise.all([
    opening ? recordAt(library, opening) : null,
    opening && loadOpenings(),
  ]);
  if (typeof record === "string") return record;
  let given = (answer ?? add ?? moves)?.split(",").filter(Boolean);
  const refusal = catchEngineError(() => {
    if (record) {
      const tree = malpan.createTree({ pgn: record.pgn });
      given = movesToOpening(tree).map(({ uci }) => uci);
      tree.dispose();
    }
    given &&= playedOf(malpan, given).map(({ uci }) => uci);
  });
  return refusal?.message ?? given ?? null;
}
