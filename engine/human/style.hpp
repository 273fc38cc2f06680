#pragma once

#include "human/persona.hpp"
#include "human/prediction.hpp"

// How a character differs from anybody of its rating.
namespace malpan {

/// Shifts odds among the moves that lose nothing at a glance, so errors are no rarer for it.
void applyStyle(Style style, const Position& position, std::span<PredictedMove> moves);

/// The next move of its opening, if the game has followed that from the usual start, and the move
/// is one that people would play here.
std::optional<Move> repertoireMove(const Character& character, const GameHistory& history,
                                   std::span<const PredictedMove> moves);

}  // namespace malpan
