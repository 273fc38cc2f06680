#pragma once

#include "study/exercise.hpp"

// A beginner's first games: a pawn race, and King Capture with a few pieces.
namespace malpan {

/// No move is wrong. Whoever cannot move has lost.
Attempt judgeSmallGame(const Exercise& exercise, Move move);

/// There must be a move.
Move adviceInSmallGame(const Position& position);

}  // namespace malpan
