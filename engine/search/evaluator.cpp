#include "search/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "search/endgame.hpp"
#include "search/evaluation.hpp"
#include "search/hand_written_scale.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

Centipawns materialLead(const Board& board, Side side) {
  Centipawns lead = 0;
  for (const PieceKind kind : kPieceKinds) {
    lead += kSeeValues[kind] * (2 * board.of(side, kind).count() - board.of(kind).count());
  }
  return lead;
}

/// Mends what the network gets wrong at the extremes. `lead` is its output for `strong`.
Centipawns refined(Centipawns lead, const Position& position, Side strong) {
  constexpr Centipawns kDecided = 500;
  constexpr Centipawns kMaxMaterialLearnt = 1000;
  const Board& board = position.board();
  // Past a queen or so it hardly tells leads apart, and would throw pieces away.
  if (lead > kDecided) {
    lead += std::max(0, materialLead(board, strong) - kMaxMaterialLearnt);
    lead = std::min(lead, kLargestEvaluation);
  }
  return lead * drawishScale(position, strong).value_or(kFullScale) / kFullScale;
}

}  // namespace

void Evaluator::begin(const Network* network, const Position& root) {
  network_ = root.rules() == RuleSet::KingCapture ? nullptr : network;
  visit(0, root);
  if (network_ == nullptr) return;
  for (Accumulator& accumulator : accumulators_.values) accumulator.forget();
  accumulators_[0].refresh(*network_, kernels_, root.board());
}

Centipawns Evaluator::evaluate(int ply) {
  const Position& position = *positions_[ply];
  if (network_ == nullptr) return malpan::evaluate(position);

  const Side us = position.sideToMove();
  const Centipawns output = accumulatorAt(ply).output(*network_, kernels_, us);
  return output > 0 ? refined(output, position, us) : -refined(-output, position, opponentOf(us));
}

Centipawns Evaluator::normalise(Centipawns value) const {
  if (isDecisive(value)) return value;
  const Scale& scale = network_ == nullptr ? kHandWrittenScale : network_->scale;
  return std::clamp(scale.normalise(value), -kLargestEvaluation, kLargestEvaluation);
}

const Accumulator& Evaluator::accumulatorAt(int ply) {
  const Board& board = positions_[ply]->board();
  if (isCurrent(ply, board)) return accumulators_[ply];
  // An accumulator can follow from any other, so the parent's is worth making only for a second
  // child.
  int from = ply - 1;
  while (!isCurrent(from, positions_[from]->board()) && !std::exchange(wasWanted_[from], true))
    --from;
  const Accumulator& before = accumulatorAt(from);
  // After a null move.
  if (before.board().differences(board).none()) return before;
  accumulators_[ply].update(*network_, kernels_, board, before);
  return accumulators_[ply];
}

}  // namespace malpan
