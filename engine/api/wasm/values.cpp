#include "api/wasm/values.hpp"

#include "api/wasm/opponent.hpp"
#include "messages/narration.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"

namespace malpan::js {
namespace {

template <class Convert>
val bySide(Convert convert) {
  val object = val::object();
  for (const Side side : kSides) object.set(kName(side), convert(side));
  return object;
}

/// In King Capture the side that has just moved may have left its own king attacked.
val attackedKingsOf(const Board& board) {
  Bitboard kings;
  for (const Side side : kSides) {
    if (board.kingAttackers(side).any()) kings |= board.of(side, PieceKind::King);
  }
  return namesOf(kings);
}

val hintOf(const Position& position, const Hint& hint) {
  val object = val::object();
  object.set("from", hint.move.from().name());
  object.set("to",
             hint.showsTarget ? val(shownTarget(hint.move, position.rules()).name()) : val::null());
  object.set("description", describeHint(language, position, hint));
  return object;
}

}  // namespace

val namesOf(Bitboard squares) {
  return arrayOf(squares, [](Square square) { return square.name(); });
}

val success(const val& value) {
  val object = val::object();
  object.set("value", value);
  return object;
}

val refuse(const Error& error) {
  val details = val::object();
  details.set("code", text(error.cause.code));
  details.set("message", say(language, error));
  val object = val::object();
  object.set("error", details);
  return object;
}

val outcomeOf(const Outcome& outcome) {
  val object = val::object();
  object.set("winner", orNull(outcome.winner, kName));
  object.set("reason", kName(outcome.reason));
  return object;
}

val computerOf(const Computer& computer) {
  val object = val::object();
  setOpponent(object, computer.strength, true);
  object.set("side", kName(computer.side));
  if (computer.odds) object.set("odds", kName(*computer.odds));
  return object;
}

val messagesOf(const std::vector<Error>& errors) {
  return arrayOf(errors, [](const Error& error) { return say(language, error); });
}

val clockOf(const GameClock& clock) {
  val object = val::object();
  object.set("control", bySide([&](Side side) {
               val time = val::object();
               time.set("initial", timeOf(clock.control[side].initial));
               time.set("increment", timeOf(clock.control[side].increment));
               return time;
             }));
  object.set("remaining", bySide([&](Side side) { return timeOf(clock.remaining[side]); }));
  object.set("paused", clock.paused);
  return object;
}

val boardOf(const Record& record) {
  const Position& position = record.current();
  const BySide<Score> scores = scoresOf(position.board());
  val object = val::object();
  object.set("rules", kName(position.rules()));
  object.set("fen", writeFen(position));
  object.set("turn", kName(position.sideToMove()));
  object.set("check", position.isInCheck());
  object.set("score", bySide([&](Side side) { return scores[side].points(); }));
  object.set("leader", orNull(leaderOf(scores), kName));
  object.set("material", bySide([&](Side side) { return pointsOf(position.board(), side); }));
  object.set("plies", static_cast<int>(record.plies().size()));
  object.set("lastMove", record.plies().empty() ? val::null() : moveOf(record.plies().back()));
  object.set("captured",
             bySide([&](Side side) { return arrayOf(record.capturedBy(side), kName); }));
  object.set("attackedKings", attackedKingsOf(position.board()));
  return object;
}

val positionOf(const Record& record) {
  const Position& position = record.current();
  val object = boardOf(record);
  object.set("description", describePosition(language, position));
  object.set("pieces", piecesOf(position.board()));
  object.set("legalMoves", uciOf(sortedMoves(position), position.rules()));
  object.set("destinations",
             targetsOf([&position](Square from) { return shownTargets(position, from); }));
  return object;
}

val snapshotOf(const Game& game) {
  val object = boardOf(game.record());
  object.set("phase", kName(game.phase()));
  object.set("claims", arrayOf(game.claims(), kName));
  object.set("outcome", orNull(game.outcome(), outcomeOf));
  object.set("description", describeState(language, game));
  object.set("gameNumber", game.gameNumber());
  object.set("canUndo", game.canUndo());
  object.set("startNumber", orNull(game.startNumber(), [](int number) { return val(number); }));
  object.set("warnings", messagesOf(game.warnings()));

  object.set("computer", orNull(game.computer(), computerOf));
  object.set("computerToMove", game.isComputerToMove());
  object.set("drawOffered", game.searchPurpose() == SearchPurpose::DrawOffer);
  object.set("hint",
             orNull(game.hint(), [&](const Hint& hint) { return hintOf(game.position(), hint); }));
  object.set("nextLevel",
             orNull(game.nextLevel(), [](Level level) { return val(level.number()); }));
  object.set("rated", game.isRated());
  object.set("friend", orNull(game.friendSide(), kName));
  object.set("friendToMove", game.isFriendToMove());
  object.set("clock", orNull(game.clock(), [&](const GameClock& clock) {
               val shown = clockOf(clock);
               shown.set("paused", game.isPaused());
               shown.set("running", orNull(game.runningSide(), kName));
               return shown;
             }));
  return object;
}

val moveOf(const Ply& ply) {
  const auto& [position, move] = ply;
  val object = val::object();
  object.set("number", position.moveNumber());
  object.set("side", kName(position.sideToMove()));
  object.set("uci", writeUci(move, position.rules()));
  object.set("san", showMove(language, position, move));
  object.set("from", move == kNoMove ? "" : move.from().name());
  object.set("to", move == kNoMove ? "" : shownTarget(move, position.rules()).name());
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

val targetsOf(const std::function<Bitboard(Square)>& targets) {
  val object = val::object();
  for (const Square from : kAllSquares) {
    const Bitboard squares = targets(from);
    if (squares.any()) object.set(from.name(), namesOf(squares));
  }
  return object;
}

val lineOptionsOf(const Position& start, const std::vector<Move>& moves) {
  val object = val::object();
  object.set("rules", kName(start.rules()));
  object.set("fen", writeFen(start));
  object.set("moves", uciOf(moves, start.rules()));
  return object;
}

Result<Line> readLine(const val& options, NullMoves nullMoves) {
  const Result<RuleSet> rules = readRuleSet(options["rules"].as<std::string>());
  if (!rules) return rules.error();
  const Result<ValidSetup> setup = readStart(optionalText(options["fen"]), *rules);
  if (!setup) return setup.error();
  Result<std::vector<Move>> moves =
      readMoves(setup->position, textsOf(options["moves"]), nullMoves);
  if (!moves) return moves.error();
  return Line{setup->position, moves.take()};
}

}  // namespace malpan::js
