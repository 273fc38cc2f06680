#pragma once

#include "base/random.hpp"
#include "search/zobrist.hpp"

namespace malpan {

/// Equal for positions that repeat each other. Unlike `Zobrist::key`, it is the same in standard
/// chess and Chess960, since a FEN does not say which it is from.
inline Key explorerKey(const Position& position, const Zobrist& zobrist) {
  // Rooks that castle and en-passant squares leave rank 2 free.
  Bitboard rights = position.castlingRooks();
  if (const std::optional<Square> target = position.enPassantSquare()) rights |= *target;
  const Key state = rights.bits() | (static_cast<Key>(position.sideToMove()) << 8) |
                    (static_cast<Key>(position.rules() == RuleSet::KingCapture) << 9);
  return zobrist.pawns() ^ zobrist.pieces(Side::White) ^ zobrist.pieces(Side::Black) ^
         Random(state).next();
}

inline Key explorerKey(const Position& position) {
  return explorerKey(position, Zobrist(position));
}

}  // namespace malpan
