#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/position.hpp"
#include "rules/score.hpp"

namespace malpan {

/// As `kPoints`, but nothing is dearer than the king.
constexpr Points worthOf(PieceKind kind) { return kind == PieceKind::King ? 100 : kPoints[kind]; }
constexpr Points worthOf(PlacedPiece placed) { return worthOf(placed.piece.kind()); }

/// Whether a move of that side's goes towards its first rank.
inline bool retreats(Side side, Move move) {
  return move.to().rank().distanceTo(firstRank(side)) <
         move.from().rank().distanceTo(firstRank(side));
}

/// These take an occupied square.
Bitboard attacksFrom(const Board& board, Square from);
Bitboard attackersOf(const Board& board, Square square);
/// A slider that stands behind an attacker counts, since it takes back.
Bitboard defendersOf(const Board& board, Square square);
/// Attacked, and either undefended or dearer than an attacker.
bool isEnPrise(const Board& board, Square square);
/// The piece of `front`'s side that the piece on `from` would attack if `front` stepped aside.
std::optional<Square> pieceBehind(const Board& board, Square from, Square front);

/// A line, looked at from the side that begins it. That side's moves are at the even plies.
class Combination {
 public:
  Combination(const Board& earlier, const Position& start, std::span<const Move> line);

  Side us() const { return positions_[0].sideToMove(); }
  Side them() const { return opponentOf(us()); }
  std::size_t size() const { return line_.size(); }
  bool mates() const { return mates_; }

  /// Before the move that led to the line.
  const Board& earlier() const { return earlier_; }
  Move move(std::size_t ply) const { return line_[ply]; }
  /// Before the move at that ply.
  const Position& position(std::size_t ply) const { return positions_[ply]; }
  const Board& board(std::size_t ply) const { return positions_[ply].board(); }

  /// The piece that moves, where it stands and where it arrives.
  PlacedPiece mover(std::size_t ply) const;
  PlacedPiece moved(std::size_t ply) const;
  /// There must be a capture.
  PlacedPiece victim(std::size_t ply) const;

  /// These are false past the line's end.
  bool takes(std::size_t ply) const;
  bool checks(std::size_t ply) const;
  bool isRecaptured(std::size_t ply) const;
  bool matesAt(std::size_t ply) const { return mates_ && ply + 1 == size(); }

  /// What the move before the line took on a square.
  Points lostOn(Square square) const;
  /// Which of `targets` the piece on `from` takes within two moves, while both stand still.
  std::optional<Square> followUp(std::size_t ply, Square from, Bitboard targets) const;

 private:
  const Board& earlier_;
  std::span<const Move> line_;
  std::vector<Position> positions_;
  bool mates_;
};

}  // namespace malpan
