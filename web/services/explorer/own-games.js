/** @import { Side } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
import { orFailure, StorageError } from "../storage/failure.js";
import { LibraryIndex } from "./library-index.js";
import { gamesOfSource } from "./sources.js";

/**
 * The player's games with one colour. Their `movesAt({ fen })` and `gamesAt({ fen })` then answer
 * at once. Null if the coach or storage cannot be had.
 *
 * @param {Pick<Context, "library" | "coach">} context
 * @param {Side} side
 */
export async function ownGames(context, side) {
  const index = LibraryIndex.of(context);
  const entries = await orFailure(context.library.list());
  if (entries instanceof StorageError || (await index.update()) !== "") return null;
  return index.pick(gamesOfSource(entries, { kind: "mine", side, name: "" }));
}
