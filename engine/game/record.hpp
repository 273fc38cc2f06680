#pragma once

#include <span>
#include <vector>

#include "rules/position.hpp"

namespace malpan {

/// A move, with the position that it was made in.
struct Ply {
  Position position;
  Move move;
};

/// The moves played from a starting position. It knows nothing of how games end.
class Record {
 public:
  explicit Record(const Position& start) : current_(start) {}
  /// Each must be legal, or a null move.
  Record(const Position& start, std::span<const Move> moves);

  const Position& start() const { return plies_.empty() ? current_ : plies_.front().position; }
  const Position& current() const { return current_; }
  const std::vector<Ply>& plies() const { return plies_; }

  std::vector<Move> moves() const;

  /// The move must be legal, or a null move.
  void play(Move move);

  /// There must be a move to take back.
  void takeBack();

  /// How often the current position has stood, this time included.
  int occurrences() const;

  /// What `side` has captured, most valuable first.
  std::vector<PieceKind> capturedBy(Side side) const;

 private:
  std::vector<Ply> plies_;
  Position current_;
};

}  // namespace malpan
