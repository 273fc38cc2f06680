#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "rules/position.hpp"
#include "rules/score.hpp"

// The material that a line wins.
namespace malpan {

inline constexpr Points kPiecePoints = kPoints[PieceKind::Knight];

/// How many more pieces of each kind `side` has come to have than its opponent.
ByKind<int> piecesGained(const Board& before, const Board& after, Side side);

Points pointsOf(const ByKind<int>& pieces);
Points pointsGained(const Board& before, const Board& after, Side side);

/// Where a line has won material for the side that begins it.
struct Gain {
  std::size_t plies;
  Points points;
};

/// Counts from `base`. What is won must stay won for the rest of the line, so the line should run
/// well past that point.
std::optional<Gain> findGain(const Board& base, const Position& start, std::span<const Move> line,
                             Points least = 1);

/// Whether the move takes a piece, for no more than a pawn in return by any capture.
bool takesFreePiece(const Position& position, Move move);

/// What the move nets once both sides have captured for as long as it pays.
Points gainAtOnce(const Position& position, Move move);

/// What the side that begins the line has gained at the first calm after so many plies.
Points lastingGain(const Position& start, std::span<const Move> line, std::size_t plies = 6);

}  // namespace malpan
