// The leaves of the search: captures are played out until the position can be evaluated.

#include <algorithm>

#include "search/exchange.hpp"
#include "search/tree.hpp"

namespace malpan {

Centipawns Tree::quiesce(Node& node) {
  node.depth = 0;
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  node.known = table_.find(path_[node.ply].keys.whole(), node.ply);
  if (tableSettles(node)) return node.known.value;

  assess(node);
  if (!node.inCheck) {
    // Nobody has to capture, so the position is worth at least what it is as it stands.
    node.best = node.estimate;
    if (node.best >= node.window.beta) {
      if (!node.known.isKnown()) remember(node);
      return node.best;
    }
    node.window.alpha = std::max(node.window.alpha, node.best);
  }

  MovePicker picker(node.position, history_, {node.known.move, kNoMove, path_.leadTo(node.ply)},
                    node.inCheck ? MovePicker::Scope::AllMoves : MovePicker::Scope::SoundCaptures);
  if (!picker.hasLegalMoves()) return node.inCheck ? matedAt(node.ply) : kDraw;
  quiesceMoves(node, picker);
  if (budget_.isSpent()) return kDraw;
  remember(node);
  return node.best;
}

void Tree::quiesceMoves(Node& node, MovePicker& picker) {
  constexpr Centipawns kMostPositionalGain = 180;
  constexpr int kMostCaptures = 2;
  const Position& position = node.position;
  for (Move move = picker.next(); move != kNoMove; move = picker.next()) {
    if (overlooks(node, move)) continue;
    if (node.inCheck) {
      if (!isLoss(node.best) && !isNoisy(position, move)) return;
    } else if (++node.movesSeen > kMostCaptures && move.to() != path_[node.ply].previous.to() &&
               !move.promotion() && !position.after(move).isInCheck()) {
      continue;
    } else if (const Centipawns hope =
                   node.evaluation + immediateGain(position, move) * 5 / 4 + kMostPositionalGain;
               hope <= node.window.alpha && !position.after(move).isInCheck()) {
      node.best = std::max(node.best, hope);
      continue;
    }

    const Position next = path_.advance(node.ply, position, move);
    table_.prefetch(path_[node.ply + 1].keys.whole());
    Node child{
        .position = next, .ply = node.ply + 1, .depth = 0, .window = node.window.forOpponent()};
    const Centipawns value = -quiesce(child);
    if (budget_.isSpent() || accept(node, move, value)) return;
  }
}

}  // namespace malpan
