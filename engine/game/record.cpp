#include "game/record.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>

namespace malpan {

Record::Record(const Position& start, std::span<const Move> moves) : current_(start) {
  for (const Move move : moves) play(move);
}

std::vector<Move> Record::moves() const {
  std::vector<Move> moves;
  moves.reserve(plies_.size());
  for (const Ply& ply : plies_) moves.push_back(ply.move);
  return moves;
}

void Record::play(Move move) {
  plies_.push_back({.position = current_, .move = move});
  current_ = current_.afterRecorded(move);
}

void Record::takeBack() {
  current_ = plies_.back().position;
  plies_.pop_back();
}

int Record::occurrences() const {
  // Nothing from before the last capture or pawn move can come back.
  const std::size_t reversible =
      std::min(plies_.size(), static_cast<std::size_t>(current_.halfmoveClock()));
  int count = 1;
  for (std::size_t back = 2; back <= reversible; back += 2) {
    if (plies_[plies_.size() - back].position.repeats(current_)) ++count;
  }
  return count;
}

std::vector<PieceKind> Record::capturedBy(Side side) const {
  std::vector<PieceKind> captured;
  for (const auto& [position, move] : plies_) {
    if (position.sideToMove() != side) continue;
    if (const std::optional<Piece> piece = position.capturedBy(move)) {
      const PieceKind kind = piece->kind();
      captured.insert(std::ranges::upper_bound(captured, kind, std::greater()), kind);
    }
  }
  return captured;
}

}  // namespace malpan
