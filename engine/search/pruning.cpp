// What the search leaves out, looks at briefly, or looks at longer.

#include <algorithm>

#include "search/alpha_beta.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// 32 times the natural logarithm, as a sum: `std::log` may round otherwise in another library.
constexpr auto kLogarithms = [] {
  IntArray<std::uint8_t, 64> logarithms{};
  int sum = 0;
  for (int n = 2; n < 64; ++n) {
    sum += 2 * 32 * 1024 / (2 * n - 1);
    logarithms[n] = static_cast<std::uint8_t>(sum / 1024 + 1);
  }
  return logarithms;
}();

/// Reductions are worked out in these fractions of a ply.
constexpr int kPly = 1024;

int baseReduction(int depth, int moveCount) {
  return kPly * 3 / 4 +
         kLogarithms[std::min(depth, 63)] * kLogarithms[std::min(moveCount, 63)] * 7 / 16;
}

/// With few of them, having to move is often the whole trouble.
Bitboard nonPawnPieces(const Position& position) {
  const Board& board = position.board();
  return board.of(position.sideToMove()) - board.of(PieceKind::Pawn) - board.of(PieceKind::King);
}

}  // namespace

std::optional<Centipawns> AlphaBeta::pruneNode(const Node& node) {
  const Centipawns beta = node.window.beta;
  if (node.isPv || node.inCheck || node.excluded != kNoMove || isDecisive(beta))
    return std::nullopt;
  if (node.ply < nullMoveMinPly_) return std::nullopt;

  // Reverse futility: so far ahead that the plies left will not change it.
  const int plies = node.depth - (node.improving ? 1 : 0);
  if (node.depth <= 8 && node.estimate - 50 * plies - 10 >= beta) return (node.estimate + beta) / 2;

  return nullMove(node);
}

/// Null move pruning: a position that holds even after a pass needs no search of its moves.
std::optional<Centipawns> AlphaBeta::nullMove(const Node& node) {
  const Centipawns beta = node.window.beta;
  if (node.depth < 3 || node.estimate < beta || stack_[node.ply].previous == kNoMove ||
      nonPawnPieces(node.position).none()) {
    return std::nullopt;
  }
  const int depth = node.depth - 4 - node.depth / 4 - std::min((node.estimate - beta) / 140, 3);
  const Position next = stack_.advance(node.ply, node.position, kNoMove);
  const Centipawns value = -search({.position = next,
                                    .ply = node.ply + 1,
                                    .depth = depth,
                                    .window = node.window.forOpponent(),
                                    .cutNode = !node.cutNode});
  if (value < beta) return std::nullopt;

  // Where a zugzwang is likely, or costly to miss, a verification search rules it out.
  if ((node.depth >= 12 || !nonPawnPieces(node.position).several()) && nullMoveMinPly_ == 0) {
    const int plies = std::max(depth, 2);
    nullMoveMinPly_ = node.ply + plies * 3 / 4 + 1;
    const Centipawns verified =
        search({.position = node.position, .ply = node.ply, .depth = plies, .window = node.window});
    nullMoveMinPly_ = 0;
    if (verified < beta) return std::nullopt;
  }
  return isWin(value) ? beta : value;
}

bool AlphaBeta::prunesMove(const Node& node, const Candidate& candidate, MovePicker& picker) {
  // Until some move avoids mate, every one is needed. So is every way out of check.
  if (isLoss(node.best) || node.inCheck || nonPawnPieces(node.position).none()) return false;
  const int depth = node.depth;
  if (!candidate.isQuiet) {
    return depth <= 8 &&
           !seeAtLeast(node.position, candidate.move, -90 * depth - candidate.history / 64);
  }

  // Late move pruning: the moves that are left have been of no use lately.
  if (node.moveCount >= (3 + depth * depth) / (node.improving ? 1 : 2)) picker.skipQuiets();

  const int reduced =
      std::max(0, depth - (baseReduction(depth, node.moveCount) - candidate.history / 8) / kPly);
  if (!picker.givesDirectCheck(candidate.move)) {
    // Futility: a quiet move will not make up the gap.
    if (reduced <= 7 && node.staticEval + 70 + 65 * reduced <= node.window.alpha) {
      picker.skipQuiets();
      return true;
    }
    if (depth <= 4 && candidate.history < -3000 * depth) return true;
  }
  // SEE pruning: it puts the piece where it is simply taken.
  return reduced <= 8 && !seeAtLeast(node.position, candidate.move, -25 * reduced * reduced);
}

bool AlphaBeta::maybeSingular(const Node& node, Move move) const {
  const TTData& tt = node.tt;
  return move == tt.move && node.depth >= 6 && node.ply < 2 * rootDepth_ &&
         tt.depth >= node.depth - 3 && tt.bound != Bound::Upper && !isDecisive(tt.value);
}

/// Singular extension: a move that is much better than all the others is looked at longer.
std::optional<int> AlphaBeta::singularExtension(const Node& node) {
  const Centipawns threshold = node.tt.value - node.depth;
  const Centipawns others = search({.position = node.position,
                                    .ply = node.ply,
                                    .depth = (node.depth - 1) / 2,
                                    .window = Window::atLeast(threshold),
                                    .cutNode = node.cutNode,
                                    .excluded = node.tt.move,
                                    .tt = node.tt});
  if (others < threshold) {
    return !node.isPv && others < threshold - 14 && node.ply < rootDepth_ ? 2 : 1;
  }
  if (threshold >= node.window.beta && !node.isPv) return std::nullopt;
  return node.tt.value >= node.window.beta || node.cutNode ? -1 : 0;
}

/// Late move reduction, in plies.
int AlphaBeta::reductionOf(const Node& node, const Candidate& candidate, bool givesCheck) const {
  // A check is never cut short near the leaves, where it may begin a mate.
  if (node.moveCount <= (node.isPv ? 2 : 1) || (givesCheck && node.depth <= 5)) return 0;
  int reduction = baseReduction(node.depth, node.moveCount);
  if (!candidate.isQuiet) reduction = reduction * 2 / 3 - kPly / 2;
  if (node.isPv || node.tt.wasPv) reduction -= kPly;
  if (node.cutNode) reduction += kPly * 3 / 2;
  if (!node.improving) reduction += kPly / 2;
  if (givesCheck) reduction -= kPly;
  if (stack_[node.ply + 1].cutoffs > 3) reduction += kPly * 3 / 4;
  if (candidate.isQuiet && node.tt.move != kNoMove && isNoisy(node.position, node.tt.move)) {
    reduction += kPly * 3 / 4;
  }
  return (reduction - candidate.history / 8) / kPly;
}

}  // namespace malpan
