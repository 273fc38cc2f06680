#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/move_list.hpp"
#include "search/evaluator.hpp"

// What there is to see at a glance. It is a search of its own, so that the model need not be
// trained again when the engine's changes.
namespace malpan {

/// What a move is worth to its player, in centipawns.
struct MoveValues {
  /// The evaluation after it.
  std::int16_t standing;
  /// Once the captures have been played out.
  std::int16_t settled;
  /// The same if the opponent passed, which shows what it threatens.
  std::int16_t unanswered;
};

/// No evaluation counts for more than the first, so that a mate stands out.
inline constexpr Centipawns kLargestLookahead = 2000;
inline constexpr Centipawns kLookaheadMate = 3000;

class Lookahead {
 public:
  /// Appends the values of each move, in order, and then those of passing.
  void append(const Network* network, const Position& root, const MoveList& moves,
              std::vector<MoveValues>& values);

 private:
  MoveValues valuesOf(const Position& next);
  Centipawns quiescence(const Position& position, Move previous, int ply, Centipawns alpha,
                        Centipawns beta);

  Evaluator evaluator_;
  /// Bounds the time, however many captures there are.
  int nodesLeft_ = 0;
};

}  // namespace malpan
