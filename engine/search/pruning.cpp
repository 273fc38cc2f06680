// What the search leaves out.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/endgame.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// With few of them, having to move is often the whole trouble.
Bitboard nonPawnPieces(const Position& position) {
  const Board& board = position.board();
  return board.of(position.sideToMove()) - board.of(PieceKind::Pawn) - board.of(PieceKind::King);
}

}  // namespace

std::optional<Centipawns> AlphaBeta::pruneNode(const Node& node) {
  if (node.isPv || node.inCheck || node.excluded != kNoMove || isDecisive(node.window.beta) ||
      node.ply < nullMoveMinPly_) {
    return std::nullopt;
  }
  if (const std::optional<Centipawns> value = reverseFutility(node)) return value;
  if (const std::optional<Centipawns> value = razor(node)) return value;
  if (const std::optional<Centipawns> value = nullMove(node)) return value;
  return probCut(node);
}

/// So far ahead that the plies left will not change it.
std::optional<Centipawns> AlphaBeta::reverseFutility(const Node& node) {
  const int plies = node.depth - (node.improving ? 1 : 0);
  const Centipawns margin = 34 * plies + 22 + std::abs(node.correction) / 2;
  // A side that is lost anyway may be mated sooner where it looks better off, as after a sacrifice.
  // That is left to the null move, where there is one.
  const int deepest = node.window.beta < -300 && nonPawnPieces(node.position).any() ? 4 : 9;
  if (node.tt.wasPv || node.depth > deepest || node.estimate - margin < node.window.beta)
    return std::nullopt;
  return (2 * node.estimate + node.window.beta) / 3;
}

/// Razoring: so far behind that only a capture could help.
std::optional<Centipawns> AlphaBeta::razor(const Node& node) {
  // A check that gave material away may be followed by another, which the leaves do not try.
  const bool followsCheck = !stack_[node.ply - 1].staticEval;
  if (followsCheck || node.estimate + 170 + 85 * node.depth * node.depth > node.window.alpha)
    return std::nullopt;
  Node leaf{.position = node.position, .ply = node.ply, .depth = 0, .window = node.window};
  const Centipawns value = qsearch(leaf);
  return value <= node.window.alpha ? std::optional(value) : std::nullopt;
}

/// Null move pruning: a position that holds even after a pass needs no search of its moves.
std::optional<Centipawns> AlphaBeta::nullMove(const Node& node) {
  const Centipawns beta = node.window.beta;
  if (node.depth < 3 || node.estimate < beta || node.staticEval < beta + 50 - 6 * node.depth ||
      stack_[node.ply].previous == kNoMove || nonPawnPieces(node.position).none()) {
    return std::nullopt;
  }
  const int depth = node.depth - 4 - node.depth / 3 - std::min((node.estimate - beta) / 100, 3);
  const Centipawns value =
      -searchAside({.position = stack_.advance(node.ply, node.position, kNoMove),
                    .ply = node.ply + 1,
                    .depth = depth,
                    .window = node.window.forOpponent(),
                    .cutNode = false});
  if (value < beta) return std::nullopt;

  // Where a zugzwang is likely, or costly to miss, a verification search rules it out.
  if ((node.depth >= 14 || !nonPawnPieces(node.position).several()) && nullMoveMinPly_ == 0) {
    const int plies = std::max({depth, node.depth / 2, 2});
    nullMoveMinPly_ = node.ply + plies * 3 / 4 + 1;
    const Centipawns verified = searchAside(
        {.position = node.position, .ply = node.ply, .depth = plies, .window = node.window});
    nullMoveMinPly_ = 0;
    if (verified < beta) return std::nullopt;
  }
  return isWin(value) ? beta : value;
}

/// ProbCut: a capture that beats beta by much in a shallow search would beat it in a deep one.
/// Not in line, where its picker could double every node's frame.
[[gnu::noinline]] std::optional<Centipawns> AlphaBeta::probCut(const Node& node) {
  const Centipawns wanted = node.window.beta + (node.improving ? 82 : 102);
  const int depth = node.depth - 4;
  if (depth < 1 || (node.tt.isHit() && node.tt.value < wanted)) return std::nullopt;

  MovePicker picker(node.position, history_, hintsFor(node), MovePicker::Scope::GoodCaptures);
  for (Move move = picker.next(); move != kNoMove && !time_.shouldStop(); move = picker.next()) {
    if (overlooks(node, move) || !seeAtLeast(node.position, move, wanted - node.staticEval))
      continue;
    const Position& next = stack_.advance(node.ply, node.position, move);
    const auto valueAt = [&](int plies) {
      return -searchAside({.position = next,
                           .ply = node.ply + 1,
                           .depth = plies,
                           .window = Window::atLeast(wanted).forOpponent(),
                           .cutNode = !node.cutNode});
    };
    if (valueAt(0) < wanted) continue;
    const Centipawns value = valueAt(depth);
    if (value < wanted || time_.shouldStop()) continue;
    table_.store(stack_[node.ply].zobrist.key(), node.ply,
                 {.move = move,
                  .value = value,
                  .evaluation = node.rawEval,
                  .depth = depth + 1,
                  .bound = Bound::Lower,
                  .wasPv = node.tt.wasPv});
    return isWin(value) ? value : value - (wanted - node.window.beta);
  }
  return std::nullopt;
}

bool AlphaBeta::prunesMove(const Node& node, const Candidate& candidate, MovePicker& picker) const {
  const Position& position = node.position;
  const Move move = candidate.move;
  // Until some move avoids mate, every one is needed.
  if (isLoss(node.best) || nonPawnPieces(position).none()) return false;
  const int depth = node.depth;
  // No exchange can begin unless one of the move's squares is attacked.
  const bool isSafe = (stack_[node.ply].threats.all & (move.from() | move.to())).none();
  if (!candidate.isQuiet) {
    // Futility: a capture that loses material will not make up the gap.
    if (picker.isAtBadCaptures() && !node.inCheck && depth <= 6 &&
        node.staticEval + 30 + 50 * depth <= node.window.alpha && !hasFewPieces(position.board()) &&
        !position.after(move).isInCheck()) {
      return true;
    }
    return depth <= 8 && !isSafe &&
           !seeAtLeast(position, move, -85 * depth - candidate.history / 64);
  }

  // Late move pruning: the moves that are left have been of no use lately.
  const bool hopeful = node.improving || node.staticEval >= node.window.beta + 10;
  if (node.moveCount >= (5 + depth * depth) / (hopeful ? 1 : 2)) picker.skipQuiets();

  const int reduced = lateMoveDepth(node, candidate);
  if (!picker.givesDirectCheck(move)) {
    // Futility: a quiet move will not make up the gap.
    const Centipawns margin = 42 + 44 * reduced + candidate.history / 400;
    if (!node.inCheck && reduced <= 7 && node.staticEval + margin <= node.window.alpha) {
      picker.skipQuiets();
      return true;
    }
    if (depth <= 4 && candidate.history < -4600 * depth) return true;
  }
  // SEE pruning: it puts the piece where it is simply taken.
  return reduced <= 8 && !isSafe && !seeAtLeast(position, move, -27 * reduced * reduced);
}

}  // namespace malpan
