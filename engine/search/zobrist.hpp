#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace malpan {

using Key = std::uint64_t;

/// A position's Zobrist hashes. They are kept out of `Position`, which perft and games copy.
class Zobrist {
 public:
  Zobrist() = default;
  explicit Zobrist(const Position& position);

  /// The keys of `next`, which `move` leads to from `position`. `kNoMove` is the null move.
  Zobrist after(const Position& position, Move move, const Position& next) const;

  /// Equal for positions that repeat each other under the same rules.
  Key key() const { return key_; }
  Key pawns() const { return pawns_; }
  Key pieces(Side side) const { return pieces_[side]; }

  bool operator==(const Zobrist&) const = default;

 private:
  void toggle(Side side, PieceKind kind, Square square);
  void complete(const Position& position);

  Key key_ = 0;
  Key pawns_ = 0;
  BySide<Key> pieces_;
};

}  // namespace malpan
