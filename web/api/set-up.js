/** @import { Engine } from "#engine" */
/** @import { SetUpOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";

/**
 * @param {Engine} engine
 * @param {SetUpOptions} [options]
 */
export function setUp(engine, options = {}) {
  const check = new Arguments(engine);
  check.options(options, ["rules", "fen", "pieces", "turn", "castling"]);
  const { rules = "standard", fen, pieces = {}, turn, castling } = options;
  check.require(pieces?.constructor === Object, "pieces: Record<string, Piece | null>");
  const changes = Object.entries(pieces).map(([square, piece]) => [
    check.text(square, "square"),
    ...(piece === null ? [] : [check.text(piece?.side, "side"), check.text(piece?.kind, "kind")]),
  ]);
  return unwrap(
    engine.setUp({
      rules: check.text(rules, "rules"),
      fen: check.optionalText(fen, "fen"),
      pieces: changes,
      turn: check.optionalText(turn, "turn"),
      castling: check.optionalText(castling, "castling"),
    }),
  );
}
