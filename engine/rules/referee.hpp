#pragma once

#include <optional>

#include "rules/position.hpp"

// Turns what a player asks for into a legal move, or says why there is none.
namespace malpan {

/// Castling is asked for as the king onto its rook, or onto its target when that is more than a
/// step away.
Result<Move> judgeMove(const Position& position, Square from, Square to,
                       std::optional<PieceKind> promotion = std::nullopt);

Result<Move> judgeCastling(const Position& position, Wing wing);

/// A null move, which only a recorded game can have: `kNoMove`.
Result<Move> judgePass(const Position& position);

}  // namespace malpan
