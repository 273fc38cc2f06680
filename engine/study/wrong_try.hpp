#pragma once

#include "coach/game_search.hpp"
#include "study/exercise.hpp"

// A move that is not the solution: whether it works too, and if not, why.
namespace malpan {

/// Whether the reason tells of the best move, or has a move of the solver's from `solution`.
bool givesAway(const Ply& ply, const Reason& reason, std::span<const Move> solution);

/// What the last move of the game loses, or else how the opponent escapes. `best` is the solution,
/// and `replies` what the search expects after the move.
std::optional<Reason> whyNot(const GameSearch& game, const PvLine& best, const PvLine& replies);

/// For the goals that have a solution.
Attempt judgeOtherMove(const Exercise& exercise, Move move, Searcher& searcher,
                       const SearchListener& listener);

}  // namespace malpan
