#include "search/evaluation.hpp"

#include "search/endgame.hpp"
#include "search/weights.hpp"

namespace malpan {
namespace {

struct WeightedSum {
  Weight sum;

  void add(Term term, int index, int count) { sum.add(kWeights[term][index], count); }
};

Centipawns evaluateForWhite(const Position& position) {
  const Board& board = position.board();
  if (const std::optional<Side> strong = mopUpSide(board)) {
    return (*strong == Side::White ? 1 : -1) * evaluateMopUp(board, *strong);
  }
  WeightedSum tally;
  countFeatures(position, tally);
  const int phase = phaseOf(board);
  const Centipawns blend =
      (tally.sum.middle() * phase + tally.sum.end() * (kFullPhase - phase)) / kFullPhase;
  return blend * scaleFactor(position, blend > 0 ? Side::White : Side::Black) / kFullScale;
}

}  // namespace

Centipawns evaluate(const Position& position) {
  const Centipawns value =
      std::clamp(evaluateForWhite(position), -kLargestEvaluation, kLargestEvaluation);
  return position.sideToMove() == Side::White ? value : -value;
}

}  // namespace malpan
