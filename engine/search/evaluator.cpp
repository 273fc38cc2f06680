#include "search/evaluator.hpp"

#include <algorithm>

#include "search/endings.hpp"
#include "search/evaluation.hpp"

namespace malpan {

void Evaluator::begin(const Network* network, const Position& root) {
  network_ = root.rules() == RuleSet::KingCapture ? nullptr : network;
  visit(0, root);
  if (network_ == nullptr) return;
  for (Accumulator& accumulator : accumulators_.values) accumulator.forget();
  accumulators_[0].refresh(*network_, kernels_, root.board());
}

Centipawns Evaluator::evaluate(int ply) {
  const Position& position = *positions_[ply];
  const Board& board = position.board();
  if (network_ == nullptr || hunterOn(board)) return malpan::evaluate(position);

  update(ply);
  const Side us = position.sideToMove();
  const Centipawns value = std::clamp(accumulators_[ply].output(*network_, kernels_, us),
                                      -kLargestEvaluation, kLargestEvaluation);
  // With no pawn left, the rules know better what can still win.
  const Side strong = value > 0 ? us : opponentOf(us);
  if (board.of(strong, PieceKind::Pawn).any()) return value;
  return value * winningChances(position, strong) / kFullScale;
}

void Evaluator::update(int ply) {
  const Board& board = positions_[ply]->board();
  if (accumulators_[ply].board().differences(board).none()) return;
  update(ply - 1);
  accumulators_[ply].follow(*network_, kernels_, board, accumulators_[ply - 1]);
}

}  // namespace malpan
