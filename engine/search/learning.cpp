// What the search remembers: the histories, the table and the evaluation's corrections.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

int historyBonus(int depth) { return std::min(340 * depth - 80, 2400); }
int historyMalus(int depth) { return std::min(460 * depth - 80, 2000); }

}  // namespace

void AlphaBeta::learnFromCutoff(const Node& node, const MoveLoop& loop) {
  const Position& position = node.position;
  const HistoryKeys keys = stack_.historyKeysAt(node.ply);
  // A cutoff that the evaluation did not foresee says more.
  const int depth =
      node.depth + static_cast<int>(!node.inCheck && node.staticEval < node.window.beta);
  ++stack_[node.ply].cutoffs;
  const bool quietCutoff = !isNoisy(position, node.bestMove);
  if (quietCutoff) {
    stack_[node.ply].killer = node.bestMove;
    // Near the leaves, almost any first move would have done.
    if (node.depth > 3 || loop.failures > 0) {
      history_.updateQuiet(position, keys, node.bestMove, historyBonus(depth));
    }
  } else {
    history_.updateNoisy(position, node.bestMove, historyBonus(depth));
  }
  for (int i = 0; i < loop.failures; ++i) {
    const Move move = loop.failed[i];
    if (isNoisy(position, move)) {
      history_.updateNoisy(position, move, -historyMalus(depth));
    } else if (quietCutoff) {
      // Less was expected of the later ones.
      history_.updateQuiet(position, keys, move, -historyMalus(depth) * 8 / (8 + i));
    }
  }
}

void AlphaBeta::learnFromTTCutoff(const Node& node) {
  const Position& position = node.position;
  const Move move = node.tt.move;
  if (node.tt.value < node.window.beta || move == kNoMove || isNoisy(position, move)) return;
  findThreats(position, stack_[node.ply].threats);
  history_.updateQuiet(position, stack_.historyKeysAt(node.ply), move,
                       historyBonus(node.depth) / 2);
}

/// A reduced move beat alpha, and has been searched again in full.
void AlphaBeta::learnFromSecondLook(const Node& node, const Candidate& candidate, bool held) {
  if (!candidate.isQuiet) return;
  history_.updateContinuation(stack_.historyKeysAt(node.ply), stack_[node.ply + 1].pieceTo,
                              held ? 1200 : -600);
}

void AlphaBeta::learnFromEval(const Node& node) {
  if (node.inCheck || node.tt.isHit()) return;
  const StackEntry& entry = stack_[node.ply];
  table_.storeEvaluation(entry.zobrist.key(), node.rawEval);

  // A quiet move that raised its side's evaluation is likely to do so elsewhere.
  constexpr Centipawns kTwoTempi = 30;
  const StackEntry& parent = stack_[node.ply - 1];
  if (!entry.previousWasQuiet || !parent.staticEval) return;
  const int gain = kTwoTempi - node.staticEval - *parent.staticEval;
  history_.updateButterfly(opponentOf(node.position.sideToMove()), parent.threats.all,
                           entry.previous, std::clamp(15 * gain, -1400, 1400));
}

/// A quiet move that was not expected to hold, and found no answer, is better than it looked.
void AlphaBeta::learnFromFailLow(const Node& node) {
  const StackEntry& entry = stack_[node.ply];
  if (!entry.previousWasQuiet || !(node.cutNode || node.isPv)) return;
  const int bonus = historyBonus(node.depth) * 5 / 8;
  const HistoryKeys keys = stack_.historyKeysAt(node.ply - 1);
  history_.updateButterfly(opponentOf(node.position.sideToMove()), keys.threats, entry.previous,
                           bonus);
  history_.updateContinuation(keys, entry.pieceTo, bonus);
}

void AlphaBeta::storeResult(const Node& node) {
  Bound bound = node.bestMove == kNoMove || node.depth == 0 ? Bound::Upper : Bound::Exact;
  if (node.best >= node.window.beta) bound = Bound::Lower;
  const TTData data{.move = node.bestMove,
                    .value = node.best,
                    .evaluation = node.rawEval,
                    .depth = node.depth,
                    .bound = bound,
                    .wasPv = node.isPv || node.tt.wasPv};
  table_.store(stack_[node.ply].zobrist.key(), node.ply, data);

  // Correction history learns only what the evaluation could have known.
  const bool tactical = node.inCheck || isDecisive(node.best) ||
                        (node.bestMove != kNoMove && isNoisy(node.position, node.bestMove));
  if (node.depth > 0 && !tactical && data.cutsOff(node.staticEval)) {
    corrections_.update(node.position.sideToMove(), stack_, node.ply, node.best - node.staticEval,
                        node.depth);
  }
}

}  // namespace malpan
