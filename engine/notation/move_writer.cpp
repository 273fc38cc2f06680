#include "notation/move_writer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "notation/names.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

/// As much of the starting square as tells the move from its rivals.
std::string origin(const Position& position, Move move, PieceKind kind) {
  const Square from = move.from();
  Bitboard rivals;
  for (const Move other : MoveList(position)) {
    if (other.to() == move.to()) rivals |= other.from();
  }
  rivals &= position.board().of(kind) - from;
  if (rivals.none()) return "";
  if ((rivals & from.file()).none()) return {from.file().letter()};
  if ((rivals & from.rank()).none()) return {from.rank().digit()};
  return from.name();
}

std::string withoutSuffix(const Position& position, Move move) {
  if (move.isCastling()) return Castling::of(move).wing() == Wing::Kingside ? "O-O" : "O-O-O";

  const PieceKind kind = position.board().placedAt(move.from()).piece.kind();
  const bool captures = position.capturedBy(move).has_value();
  std::string text;
  if (kind != PieceKind::Pawn) {
    text = letterOf(kind) + origin(position, move, kind);
  } else if (captures) {
    text = move.from().file().letter();
  }
  if (captures) text += 'x';
  text += move.to().name();
  if (const std::optional<PieceKind> promotion = move.promotion()) {
    text += {'=', letterOf(*promotion)};
  }
  return text;
}

}  // namespace

Square shownTarget(Move move, RuleSet rules) {
  if (move.isCastling() && rules != RuleSet::Chess960) return Castling::of(move).kingTarget();
  return move.to();
}

Bitboard shownTargets(const Position& position, Square from) {
  Bitboard squares;
  if (!position.board().occupied().contains(from)) return squares;
  for (const Move move : MoveList(position, from)) {
    squares |= move.to() | shownTarget(move, position.rules());
  }
  return squares;
}

std::vector<Move> sortedMoves(const Position& position, Bitboard from) {
  const auto comesFirst = [rules = position.rules()](Move a, Move b) {
    return writeUci(a, rules) < writeUci(b, rules);
  };
  std::vector<Move> moves;
  for (const Move move : MoveList(position, from)) {
    moves.insert(std::ranges::upper_bound(moves, move, comesFirst), move);
  }
  return moves;
}

std::string writeUci(Move move, RuleSet rules) {
  if (move == kNoMove) return "0000";
  std::string text = move.from().name() + shownTarget(move, rules).name();
  if (const std::optional<PieceKind> promotion = move.promotion()) {
    text += toLower(letterOf(*promotion));
  }
  return text;
}

std::string writeSan(const Position& position, Move move) {
  if (move == kNoMove) return "--";
  const std::string text = withoutSuffix(position, move);
  const Position next = position.after(move);
  if (next.isInCheck()) return text + (countMoves(next) == 0 ? '#' : '+');
  return next.board().of(PieceKind::King).several() ? text : text + '#';
}

}  // namespace malpan
