#include "search/evaluator.hpp"

#include <algorithm>

#include "search/endgame.hpp"
#include "search/evaluation.hpp"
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
  constexpr Centipawns kDecided = 600;
  constexpr Centipawns kMaxMaterialLearnt = 1000;
  const Board& board = position.board();
  // Past a queen or so it hardly tells leads apart, and would throw pieces away.
  if (lead > kDecided) {
    lead += std::max(0, materialLead(board, strong) - kMaxMaterialLearnt);
    lead = std::min(lead, kLargestEvaluation);
  }
  if (board.of(strong, PieceKind::Pawn).any()) return lead;
  return lead * scaleFactor(position, strong) / kFullScale;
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
  const Board& board = position.board();
  if (network_ == nullptr || mopUpSide(board)) return malpan::evaluate(position);

  update(ply);
  const Side us = position.sideToMove();
  const Centipawns output = accumulators_[ply].output(*network_, kernels_, us);
  return output > 0 ? refined(output, position, us) : -refined(-output, position, opponentOf(us));
}

void Evaluator::update(int ply) {
  const Board& board = positions_[ply]->board();
  if (accumulators_[ply].board().differences(board).none()) return;
  update(ply - 1);
  accumulators_[ply].update(*network_, kernels_, board, accumulators_[ply - 1]);
}

}  // namespace malpan
