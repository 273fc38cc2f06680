#include "search/evaluation.hpp"

#include "search/endgame.hpp"
#include "search/weights.hpp"

namespace malpan {
namespace {

struct WeightedSum {
  Weight sum;

  void add(Term term, int index, int count) { sum.add(kWeights[term][index], count); }
};

}  // namespace

Centipawns weighFeatures(const Position& position) {
  WeightedSum tally;
  countFeatures(position, tally);
  const int phase = phaseOf(position.board());
  const Centipawns blend =
      (tally.sum.middle() * phase + tally.sum.end() * (kFullPhase - phase)) / kFullPhase;
  return position.sideToMove() == Side::White ? blend : -blend;
}

Centipawns evaluate(const Position& position) {
  const Side us = position.sideToMove();
  const Centipawns value = weighFeatures(position);
  const int scale = scaleFactor(position, value > 0 ? us : opponentOf(us));
  return std::clamp(value * scale / kFullScale, -kLargestEvaluation, kLargestEvaluation);
}

}  // namespace malpan
