#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

namespace malpan {

/// Where a player puts the piece down. Castling is the king's target, but its rook in Chess960.
Square shownTarget(Move move, RuleSet rules);

/// Everywhere that the piece can be put down. To castle, the king may also go onto its rook.
Bitboard shownTargets(const Position& position, Square from);

/// The legal moves, in the order of their UCI text.
std::vector<Move> sortedMoves(const Position& position, Bitboard from = kAllSquares);

/// A null move is "0000".
std::string writeUci(Move move, RuleSet rules);

/// The move must be legal. Taking the king is marked "#", like mate. A null move is "--".
std::string writeSan(const Position& position, Move move);

}  // namespace malpan
