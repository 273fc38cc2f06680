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
  if (!board.of(Side::White).several() || !board.of(Side::Black).several()) {
    if (huntsBareKing(board, Side::White)) return evaluateHunt(board, Side::White);
    if (huntsBareKing(board, Side::Black)) return -evaluateHunt(board, Side::Black);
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
