// The leaves of the search: captures are played out until the position can be evaluated.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/see.hpp"

namespace malpan {

Centipawns AlphaBeta::qsearch(Node& node) {
  node.depth = 0;
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  node.tt = table_.probe(stack_[node.ply].zobrist.key(), node.ply);
  if (ttCutoff(node)) return node.tt.value;

  setStaticEval(node);
  if (!node.inCheck) {
    // Nobody has to capture, so the position is worth at least what it is as it stands.
    node.best = node.estimate;
    if (node.best >= node.window.beta) {
      if (!node.tt.isHit()) storeResult(node);
      return node.best;
    }
    node.window.alpha = std::max(node.window.alpha, node.best);
  }

  if (node.inCheck) findThreats(node.position, stack_[node.ply].threats);
  MovePicker picker(node.position, history_, hintsFor(node),
                    node.inCheck ? MovePicker::Scope::AllMoves : MovePicker::Scope::GoodCaptures);
  if (!picker.hasLegalMoves()) return node.inCheck ? matedAt(node.ply) : kDraw;
  qsearchMoves(node, picker);
  if (time_.shouldStop()) return kDraw;
  storeResult(node);
  return node.best;
}

void AlphaBeta::qsearchMoves(Node& node, MovePicker& picker) {
  constexpr Centipawns kDeltaMargin = 120;
  constexpr int kMaxCaptures = 2;
  const Position& position = node.position;
  for (Move move = picker.next(); move != kNoMove; move = picker.next()) {
    if (overlooks(node, move)) continue;
    if (node.inCheck) {
      if (!isLoss(node.best) && !isNoisy(position, move)) return;
    } else if (++node.moveCount > kMaxCaptures && move.to() != stack_[node.ply].previous.to() &&
               !move.promotion() && !position.after(move).isInCheck()) {
      continue;
    } else if (const Centipawns futilityValue =
                   node.staticEval + immediateGain(position, move) * 5 / 4 + kDeltaMargin;
               futilityValue <= node.window.alpha && !position.after(move).isInCheck()) {
      node.best = std::max(node.best, futilityValue);
      continue;
    }

    const Position& next = stack_.advance(node.ply, position, move);
    table_.prefetch(stack_[node.ply + 1].zobrist.key());
    Node child{
        .position = next, .ply = node.ply + 1, .depth = 0, .window = node.window.forOpponent()};
    const Centipawns value = -qsearch(child);
    if (time_.shouldStop() || accept(node, move, value)) return;
  }
}

}  // namespace malpan
