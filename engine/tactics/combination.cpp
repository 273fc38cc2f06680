#include "tactics/combination.hpp"

#include "rules/outcome.hpp"

namespace malpan {

Bitboard attacksFrom(const Board& board, Square from) {
  return attacksOf(board.placedAt(from).piece, from, board.occupied());
}

Bitboard attackersOf(const Board& board, Square square) {
  return board.attackers(square, opponentOf(board.placedAt(square).piece.side()));
}

Bitboard defendersOf(const Board& board, Square square) {
  Board opened = board;
  const Bitboard attackers = attackersOf(board, square);
  if (attackers.any() && !attackers.several()) opened.clear(attackers.first());
  return opened.attackers(square, board.placedAt(square).piece.side());
}

bool isEnPrise(const Board& board, Square square) {
  for (const Square from : attackersOf(board, square)) {
    if (worthOf(board.kindAt(from)) < worthOf(board.kindAt(square))) return true;
  }
  return attackersOf(board, square).any() && defendersOf(board, square).none();
}

std::optional<Square> pieceBehind(const Board& board, Square from, Square front) {
  const Bitboard hidden = attacksOf(board.placedAt(from).piece, from, board.occupied() - front) -
                          attacksFrom(board, from);
  const Bitboard pieces = hidden & board.of(board.placedAt(front).piece.side());
  return pieces.any() ? std::optional(pieces.first()) : std::nullopt;
}

Combination::Combination(const Board& earlier, const Position& start, std::span<const Move> line)
    : earlier_(earlier), line_(line), positions_(positionsAlong(start, line)) {
  const std::optional<Outcome> outcome = outcomeWithoutMoves(positions_.back());
  mates_ = outcome && outcome->winner == us();
}

PlacedPiece Combination::mover(std::size_t ply) const {
  return board(ply).placedAt(line_[ply].from());
}

PlacedPiece Combination::moved(std::size_t ply) const {
  const Move move = line_[ply];
  return board(ply + 1).placedAt(move.isCastling() ? Castling::of(move).rookTarget() : move.to());
}

PlacedPiece Combination::victim(std::size_t ply) const {
  return board(ply).placedAt(line_[ply].captureSquare());
}

bool Combination::takes(std::size_t ply) const {
  return ply < size() && positions_[ply].capturedBy(line_[ply]).has_value();
}

bool Combination::checks(std::size_t ply) const {
  return ply < size() && positions_[ply + 1].isInCheck();
}

bool Combination::isRecaptured(std::size_t ply) const {
  return takes(ply + 1) && line_[ply + 1].to() == line_[ply].to();
}

Points Combination::lostOn(Square square) const {
  const bool taken = earlier_.of(us()).contains(square) && board(0).of(them()).contains(square);
  return taken ? worthOf(earlier_.kindAt(square)) : 0;
}

std::optional<Square> Combination::followUp(std::size_t ply, Square from, Bitboard targets) const {
  for (std::size_t next = ply + 2; next <= ply + 4 && next < size(); next += 2) {
    if (line_[next - 1].to() == from) break;
    targets -= line_[next - 1].from();
    if (line_[next].from() != from) continue;
    if (targets.contains(line_[next].to())) return line_[next].to();
    break;
  }
  return std::nullopt;
}

}  // namespace malpan
