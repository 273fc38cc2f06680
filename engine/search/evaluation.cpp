#include "search/evaluation.hpp"

#include "search/endings.hpp"
#include "search/weights.hpp"

namespace malpan {
namespace {

struct Scales {
  Weight sum;

  void add(Term term, int index, int count) { sum.add(kWeights[term][index], count); }
};

Centipawns evaluateForWhite(const Position& position) {
  const Board& board = position.board();
  if (const std::optional<Side> hunter = hunterOn(board)) {
    return (*hunter == Side::White ? 1 : -1) * evaluateHunt(board, *hunter);
  }
  Scales scales;
  countFeatures(position, scales);
  const int phase = phaseOf(board);
  const Centipawns blend =
      (scales.sum.middle() * phase + scales.sum.end() * (kFullPhase - phase)) / kFullPhase;
  return blend * winningChances(position, blend > 0 ? Side::White : Side::Black) / kFullScale;
}

}  // namespace

Centipawns evaluate(const Position& position) {
  const Centipawns value =
      std::clamp(evaluateForWhite(position), -kLargestEvaluation, kLargestEvaluation);
  return position.sideToMove() == Side::White ? value : -value;
}

}  // namespace malpan
