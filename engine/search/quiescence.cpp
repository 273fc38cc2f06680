// The leaves of the search: captures are played out until the position can be evaluated.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/endgame.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// The most that a capture is worth, if that is too little: by what it takes, or as an even trade.
std::optional<Centipawns> futileValue(const Position& position, Move move, Centipawns staticEval,
                                      Centipawns alpha) {
  Centipawns value = staticEval + immediateGain(position, move) * 5 / 4 + 110;
  if (value > alpha) {
    value = staticEval + 70;
    if (value > alpha || seeAtLeast(position, move, 1)) return std::nullopt;
  }
  return position.after(move).isInCheck() ? std::nullopt : std::optional(value);
}

}  // namespace

Centipawns AlphaBeta::qsearch(Node& node) {
  node.depth = 0;
  if (const std::optional<Centipawns> value = enter(node)) return *value;
  node.tt = table_.probe(stack_[node.ply].zobrist.key(), node.ply);
  if (ttCutoff(node)) return node.tt.value;

  const bool lazy = evaluatesLazily(node);
  if (!lazy) setStaticEval(node);
  if (!node.inCheck) {
    // Nobody has to capture, so the position is worth at least what it is as it stands.
    node.best = node.estimate;
    if (node.best >= node.window.beta) {
      if (!isDecisive(node.window.beta)) node.best = (node.best + node.window.beta) / 2;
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
  if (!lazy) storeResult(node);
  return node.best;
}

/// Lazy evaluation: a side that has just lost a piece must win something back, whatever else holds.
bool AlphaBeta::evaluatesLazily(Node& node) {
  StackEntry& entry = stack_[node.ply];
  if (entry.previousGain < 300 || node.inCheck || node.tt.isHit() ||
      hasFewPieces(node.position.board())) {
    return false;
  }
  const std::optional<Centipawns> before = stack_[node.ply - 1].staticEval;
  if (!before) return false;
  const Centipawns atMost = 30 - *before - std::min(entry.previousGain, 500) * 3 / 5;
  if (atMost + 70 >= node.window.alpha) return false;
  node.estimate = node.staticEval = atMost;
  entry.staticEval = atMost - 90;
  return true;
}

void AlphaBeta::qsearchMoves(Node& node, MovePicker& picker) {
  constexpr int kMaxCaptures = 2;
  const Position& position = node.position;
  const bool fewPieces = hasFewPieces(position.board());
  for (Move move = picker.next(); move != kNoMove; move = picker.next()) {
    if (overlooks(node, move)) continue;
    if (node.inCheck) {
      if (!isLoss(node.best) && !isNoisy(position, move)) return;
    } else if (++node.moveCount > kMaxCaptures && move.to() != stack_[node.ply].previous.to() &&
               !move.promotion() && !position.after(move).isInCheck()) {
      continue;
    } else if (const std::optional<Centipawns> value =
                   fewPieces ? std::nullopt
                             : futileValue(position, move, node.staticEval, node.window.alpha)) {
      node.best = std::max(node.best, *value);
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
