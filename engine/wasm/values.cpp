#include "wasm/values.hpp"

#include "messages/error_code.hpp"
#include "messages/narration.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/names.hpp"

namespace malpan::js {
namespace {

const auto kName = [](auto named) { return text(nameOf(named)); };

template <class Value, class Convert>
val orNull(const std::optional<Value>& value, Convert convert) {
  return value ? convert(*value) : val::null();
}

template <class Convert>
val bySide(Convert convert) {
  val object = val::object();
  for (const Side side : kSides) object.set(kName(side), convert(side));
  return object;
}

val outcomeOf(const Outcome& outcome) {
  val object = val::object();
  object.set("winner", orNull(outcome.winner, kName));
  object.set("reason", kName(outcome.reason));
  return object;
}

val namesOf(Bitboard squares) {
  return arrayOf(squares, [](Square square) { return square.name(); });
}

/// In King Capture the side that has just moved may have left its own king attacked.
val attackedKingsOf(const Board& board) {
  Bitboard kings;
  for (const Side side : kSides) {
    if (board.kingAttackers(side).any()) kings |= board.of(side, PieceKind::King);
  }
  return namesOf(kings);
}

val computerOf(const Computer& computer) {
  val object = val::object();
  object.set("level", computer.level.number());
  object.set("side", kName(computer.side));
  return object;
}

val hintOf(Language language, const Position& position, const Hint& hint) {
  val object = val::object();
  object.set("from", hint.move.from().name());
  object.set("to",
             hint.showsTarget ? val(shownTarget(hint.move, position.rules()).name()) : val::null());
  object.set("description", describeHint(language, position, hint));
  return object;
}

}  // namespace

val success(const val& value) {
  val object = val::object();
  object.set("value", value);
  return object;
}

val failure(Language language, const Error& error) {
  val details = val::object();
  details.set("code", text(codeOf(error.cause)));
  details.set("message", say(language, error));
  val object = val::object();
  object.set("error", details);
  return object;
}

val snapshotOf(Language language, const Game& game) {
  const Position& position = game.position();
  const Record& record = game.record();
  const BySide<Score> scores = game.scores();
  val object = val::object();
  object.set("phase", kName(game.phase()));
  object.set("rules", kName(position.rules()));
  object.set("fen", writeFen(position));
  object.set("turn", kName(position.sideToMove()));
  object.set("check", position.isInCheck());
  object.set("score", bySide([&](Side side) { return scores[side].points(); }));
  object.set("leader", orNull(leaderOf(scores), kName));
  object.set("claims", arrayOf(game.claims(), kName));
  object.set("outcome", orNull(game.outcome(), outcomeOf));

  object.set("description", describeState(language, game));
  object.set("gameNumber", game.gameNumber());
  object.set("plies", static_cast<int>(record.plies().size()));
  object.set("lastMove",
             record.plies().empty() ? val::null() : moveOf(language, record.plies().back()));
  object.set("captured",
             bySide([&](Side side) { return arrayOf(record.capturedBy(side), kName); }));
  object.set("attackedKings", attackedKingsOf(position.board()));
  object.set("canUndo", game.canUndo());
  object.set("startNumber", orNull(game.startNumber(), [](int number) { return val(number); }));
  object.set("warnings", arrayOf(game.warnings(),
                                 [&](const Error& warning) { return say(language, warning); }));

  object.set("computer", orNull(game.computer(), computerOf));
  object.set("computerToMove", game.isComputerToMove());
  object.set("drawOffered", game.errand() == Errand::DrawOffer);
  object.set("hint", orNull(game.hint(),
                            [&](const Hint& hint) { return hintOf(language, position, hint); }));
  object.set("nextLevel",
             orNull(game.nextLevel(), [](Level level) { return val(level.number()); }));
  return object;
}

val moveOf(Language language, const Ply& ply) {
  const auto& [position, move] = ply;
  val object = val::object();
  object.set("number", position.moveNumber());
  object.set("side", kName(position.sideToMove()));
  object.set("uci", writeUci(move, position.rules()));
  object.set("san", writeSan(position, move));
  object.set("from", move.from().name());
  object.set("to", shownTarget(move, position.rules()).name());
  object.set("captured",
             orNull(position.capturedBy(move), [](Piece piece) { return kName(piece.kind()); }));
  object.set("description", describeMove(language, ply));
  return object;
}

val uciOf(const std::vector<Move>& moves, RuleSet rules) {
  return arrayOf(moves, [rules](Move move) { return writeUci(move, rules); });
}

val piecesOf(const Board& board) {
  val object = val::object();
  for (const Square square : board.occupied()) {
    const Piece piece = board.placedAt(square).piece;
    val entry = val::object();
    entry.set("side", kName(piece.side()));
    entry.set("kind", kName(piece.kind()));
    object.set(square.name(), entry);
  }
  return object;
}

val targetsOf(const Game& game, Bitboard (Game::*targets)(Square) const) {
  val object = val::object();
  for (const Square from : game.position().board().occupied()) {
    const Bitboard squares = (game.*targets)(from);
    if (squares.any()) object.set(from.name(), namesOf(squares));
  }
  return object;
}

}  // namespace malpan::js
